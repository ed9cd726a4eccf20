import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Properties;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.kerby.kerberos.kerb.client.KrbClient;

/**
 * The test cluster's KDC. Its arguments are a port, where to write krb5.conf, a user with where to
 * write their keytab and ticket cache, and where to write the keytab of the services that follow.
 */
public class ClusterKdc {
  public static void main(String[] args) throws Exception {
    Path krb5Conf = Path.of(args[1]);
    String user = args[2];
    File keytab = new File(args[3]);

    Properties settings = MiniKdc.createConf();
    settings.setProperty(MiniKdc.KDC_PORT, args[0]);
    MiniKdc kdc = new MiniKdc(settings, krb5Conf.getParent().toFile());
    kdc.start();
    Files.copy(kdc.getKrb5conf().toPath(), krb5Conf);
    kdc.createPrincipal(keytab, user);
    kdc.createPrincipal(new File(args[5]), Arrays.copyOfRange(args, 6, args.length));

    KrbClient kinit = new KrbClient(krb5Conf.getParent().toFile());
    kinit.setAllowUdp(false);
    kinit.init();
    kinit.storeTicket(kinit.requestTgt(user, keytab), new File(args[4]));

    System.out.println("The KDC is ready");
    Thread.currentThread().join();
  }
}
