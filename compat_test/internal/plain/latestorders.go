package plain

import (
	"fmt"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce"
)

// latestOrders keeps the latest version of each order in a log of changes. Its value
// is a bean of ten fields.
var latestOrders = mapreduce.Define("latestorders", func(job *mapreduce.Spec[text, orderBean]) error {
	job.SetMapperClass(mapreduce.MapperFunc(parseOrder))
	job.SetReducerClass(mapreduce.ReducerFunc(keepLatest))
	job.SetDefaultNumReduceTasks(2)
	return nil
})

type orderBean struct {
	orderID  string
	updated  int64
	customer string
	product  string
	quantity int32
	price    float64
	discount int32
	city     string
	status   string
	gift     bool
}

func (orderBean) JavaClass() string { return "LatestOrders$OrderBean" }

func (o orderBean) Write(out *writable.DataOutput) {
	out.WriteUTF(o.orderID)
	out.WriteLong(o.updated)
	out.WriteUTF(o.customer)
	out.WriteUTF(o.product)
	out.WriteInt(o.quantity)
	out.WriteDouble(o.price)
	out.WriteInt(o.discount)
	out.WriteUTF(o.city)
	out.WriteUTF(o.status)
	out.WriteBoolean(o.gift)
}

func (o *orderBean) ReadFields(in *writable.DataInput) {
	o.orderID = in.ReadUTF()
	o.updated = in.ReadLong()
	o.customer = in.ReadUTF()
	o.product = in.ReadUTF()
	o.quantity = in.ReadInt()
	o.price = in.ReadDouble()
	o.discount = in.ReadInt()
	o.city = in.ReadUTF()
	o.status = in.ReadUTF()
	o.gift = in.ReadBoolean()
}

func (o orderBean) String() string {
	return fmt.Sprintf("%s\t%d\t%s\t%s\t%d\t%s\t%d\t%s\t%s\t%t",
		o.orderID, o.updated, o.customer, o.product, o.quantity, java.FormatDouble(o.price), o.discount, o.city, o.status, o.gift)
}

func parseOrder(ctx *mapreduce.Context[text, orderBean], _ long, value text) (err error) {
	fields := java.Split(java.ToString(value), comma, 0)
	var order orderBean
	order.orderID = fields[0]
	if order.updated, err = java.ParseLong(fields[1]); err != nil {
		return err
	}
	order.customer = fields[2]
	order.product = fields[3]
	if order.quantity, err = java.ParseInt(fields[4]); err != nil {
		return err
	}
	if order.price, err = java.ParseDouble(fields[5]); err != nil {
		return err
	}
	if order.discount, err = java.ParseInt(fields[6]); err != nil {
		return err
	}
	order.city = fields[7]
	order.status = fields[8]
	order.gift = java.ParseBoolean(fields[9])
	return ctx.Write(text(order.orderID), order)
}

func keepLatest(ctx *mapreduce.Context[orderBean, writable.Null], _ *text, versions mapreduce.Values[orderBean]) error {
	var latest orderBean
	for version := range versions.All() {
		if version.updated > latest.updated {
			latest = version
		}
	}
	return ctx.Write(latest, writable.Null{})
}
