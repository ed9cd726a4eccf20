import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/latestorders.go. */
public class LatestOrders {
  static void define(Job job) {
    job.setMapperClass(ParseOrder.class);
    job.setReducerClass(KeepLatest.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(OrderBean.class);
    job.setOutputKeyClass(OrderBean.class);
    job.setOutputValueClass(NullWritable.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class OrderBean implements Writable {
    String orderId;
    long updated;
    String customer;
    String product;
    int quantity;
    double price;
    int discount;
    String city;
    String status;
    boolean gift;

    void set(OrderBean other) {
      orderId = other.orderId;
      updated = other.updated;
      customer = other.customer;
      product = other.product;
      quantity = other.quantity;
      price = other.price;
      discount = other.discount;
      city = other.city;
      status = other.status;
      gift = other.gift;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(orderId);
      out.writeLong(updated);
      out.writeUTF(customer);
      out.writeUTF(product);
      out.writeInt(quantity);
      out.writeDouble(price);
      out.writeInt(discount);
      out.writeUTF(city);
      out.writeUTF(status);
      out.writeBoolean(gift);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      orderId = in.readUTF();
      updated = in.readLong();
      customer = in.readUTF();
      product = in.readUTF();
      quantity = in.readInt();
      price = in.readDouble();
      discount = in.readInt();
      city = in.readUTF();
      status = in.readUTF();
      gift = in.readBoolean();
    }

    @Override
    public String toString() {
      return orderId + "\t" + updated + "\t" + customer + "\t" + product + "\t" + quantity + "\t"
          + price + "\t" + discount + "\t" + city + "\t" + status + "\t" + gift;
    }
  }

  public static class ParseOrder extends Mapper<LongWritable, Text, Text, OrderBean> {
    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] fields = value.toString().split(",");
      OrderBean order = new OrderBean();
      order.orderId = fields[0];
      order.updated = Long.parseLong(fields[1]);
      order.customer = fields[2];
      order.product = fields[3];
      order.quantity = Integer.parseInt(fields[4]);
      order.price = Double.parseDouble(fields[5]);
      order.discount = Integer.parseInt(fields[6]);
      order.city = fields[7];
      order.status = fields[8];
      order.gift = Boolean.parseBoolean(fields[9]);
      context.write(new Text(order.orderId), order);
    }
  }

  public static class KeepLatest extends Reducer<Text, OrderBean, OrderBean, NullWritable> {
    @Override
    protected void reduce(Text orderId, Iterable<OrderBean> versions, Context context)
        throws IOException, InterruptedException {
      OrderBean latest = new OrderBean();
      for (OrderBean version : versions) {
        if (version.updated > latest.updated) {
          latest.set(version);
        }
      }
      context.write(latest, NullWritable.get());
    }
  }
}
