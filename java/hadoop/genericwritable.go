package hadoop

import (
	"slices"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// GenericWritable is the Java class of that name, for a subclass to embed. For a port by hand, see [writable.Generic].
type GenericWritable struct {
	types    func() []*lang.Class
	index    int
	instance writable.Writable
}

// AnyGenericWritable is a pointer to a struct that embeds a [GenericWritable].
type AnyGenericWritable interface {
	writable.Writable
	AsGenericWritable() *GenericWritable
}

// AsGenericWritable returns g.
func (g *GenericWritable) AsGenericWritable() *GenericWritable { return g }

// NewGenericWritable is the constructor. types is the subclass's getTypes.
func NewGenericWritable(types func() []*lang.Class) GenericWritable {
	return GenericWritable{types: types}
}

// Get is get.
func (g *GenericWritable) Get() writable.Writable { return g.instance }

// Set is set.
func (g *GenericWritable) Set(w writable.Writable) error {
	g.instance = w
	index := slices.Index(g.types(), lang.ClassOf(w))
	if index < 0 {
		return lang.RuntimeException.New("The type of instance is: class " + w.JavaClass() + ", which is NOT registered.")
	}
	g.index = index
	return nil
}

// Write is write.
func (g *GenericWritable) Write(out *writable.DataOutput) {
	if g.instance == nil {
		out.Fail(lang.IOException.New("The GenericWritable has NOT been set correctly. type=-1, instance=null"))
		return
	}
	out.WriteUnsignedByte(byte(g.index))
	g.instance.Write(out)
}

// ReadFields is readFields. It makes a new instance.
func (g *GenericWritable) ReadFields(in *writable.DataInput) {
	if index := in.ReadUnsignedByte(); in.Err() == nil {
		g.index = int(index)
		g.instance = newWritable(g.types()[g.index])
		g.instance.ReadFields(in)
	}
}

// Text is toString, with the digits that a JDK gives to floats.
func (g *GenericWritable) Text(jdk java.JDK) string {
	if g.instance == nil {
		return "GW[(null)]"
	}
	return "GW[class=" + g.instance.JavaClass() + ",value=" + TextOf(g.instance, jdk) + "]"
}

// String is toString.
func (g *GenericWritable) String() string { return g.Text(0) }
