// Command cluster runs a real Hadoop on loopback until Ctrl-C, for trying Howdah on.
//
//	go run ./compat_test/cluster [-yarn] [-hadoop RELEASE] [-datanodes N] [-ha] [-kerberos LEVEL [-mit]]
//		[-kms SCHEME] [-zone PATH]... [-stripe PATH]... [-policy NAME] [-s3] [-dir DIR] [-D key=value]...
//	go run ./compat_test/cluster -s3-only [-dir DIR] [-D key=value]...
//
// It needs a JDK and Maven, and for -mit the programs of MIT's Kerberos. The S3 server is versitygw,
// which needs only Go. Once the cluster is ready, it prints the shell commands that point a client
// at it, starting with its configuration directory.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/howdah-mr/howdah/compat_test/internal/cluster"
)

func main() {
	log.SetFlags(0)
	options, dirs, s3 := parseFlags()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	var err error
	if s3.besideHadoop || s3.alone {
		err = serveS3(ctx, options, dirs, s3.alone)
	} else {
		err = serve(ctx, options, dirs)
	}
	if err != nil {
		log.Fatal("cluster: ", err)
	}
}

// directories are those that the cluster is to have from the start.
type directories struct {
	zones, striped []string
	policy         string // of the striped ones
}

func parseFlags() (options cluster.Options, dirs directories, s3 s3Flags) {
	options = cluster.Options{Settings: map[string]string{}}
	flags := flag.NewFlagSet("cluster", flag.ExitOnError)
	flags.IntVar(&options.DataNodes, "datanodes", 0, "the `number` of DataNodes (default: 3, or 5 with -stripe)")
	flags.BoolVar(&options.YARN, "yarn", false, "also run a ResourceManager, two NodeManagers and a history server")
	flags.StringVar(&options.Version, "hadoop", "", "the `release` of Hadoop, such as 3.3.6 or 3.5.0 (default: the one in pom.xml)")
	flags.BoolVar(&options.HA, "ha", false, "run two NameNodes, as the nameservice "+cluster.Nameservice+", and with -yarn two ResourceManagers")
	flags.StringVar((*string)(&options.Kerberos), "kerberos", "", "run a KDC, and protect at this `level`: authentication, integrity or privacy")
	flags.BoolVar(&options.MIT, "mit", false, "with -kerberos, run MIT's KDC, which must be installed, rather than Apache Kerby's")
	flags.StringVar(&options.KMS, "kms", "", "run Hadoop's KMS, with this `scheme`: http or https")
	flags.Func("zone", "with -kms, make an encryption zone at this `path`", func(path string) error {
		dirs.zones = append(dirs.zones, path)
		return nil
	})
	flags.Func("stripe", "make an erasure-coded directory at this `path`", func(path string) error {
		dirs.striped = append(dirs.striped, path)
		return nil
	})
	flags.StringVar(&dirs.policy, "policy", "RS-3-2-1024k", "with -stripe, the `name` of the erasure coding policy")
	flags.BoolVar(&s3.besideHadoop, "s3", false, "also run an S3 server, and put its settings in the site files")
	flags.BoolVar(&s3.alone, "s3-only", false, "run the S3 server and no Hadoop, which needs no Java")
	flags.StringVar(&options.Dir, "dir", "", "keep data and logs in this empty `directory`, rather than in a temporary one")
	flags.Func("D", "add a `key=value` to the site files", func(pair string) error {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return errors.New("want key=value")
		}
		options.Settings[key] = value
		return nil
	})
	_ = flags.Parse(os.Args[1:]) // It exits on an error.
	if flags.NArg() > 0 || options.DataNodes < 0 || len(dirs.zones) > 0 && options.KMS == "" {
		flags.Usage()
		os.Exit(2)
	}
	flags.Visit(func(f *flag.Flag) {
		if s3.alone && !slices.Contains([]string{"s3", "s3-only", "dir", "D"}, f.Name) {
			log.Printf("cluster: -%s needs Hadoop, so give -s3 rather than -s3-only", f.Name)
			os.Exit(2)
		}
	})
	if options.DataNodes == 0 && len(dirs.striped) > 0 {
		options.DataNodes = 5 // One for each block of the default policy.
	}
	return options, dirs, s3
}

func serve(ctx context.Context, options cluster.Options, dirs directories, clientEnv ...string) error {
	log.Print("Starting. The first run also fetches Hadoop.")
	c, err := cluster.Start(ctx, options)
	if err != nil {
		return err
	}
	if len(dirs.zones) > 0 {
		err = c.MakeZone(ctx, cluster.ZoneKey, dirs.zones...)
	}
	if err == nil && len(dirs.striped) > 0 {
		err = c.Stripe(ctx, dirs.policy, dirs.striped...)
	}
	if err != nil {
		return errors.Join(err, c.Stop())
	}
	for _, n := range slices.Concat(c.NameNodes, c.DataNodes, c.ResourceManagers, c.NodeManagers, []*cluster.Node{c.KMS, c.KDC}) {
		if n != nil {
			log.Printf("%s is process %d at %s, and logs to %s", n.Name, n.PID(), n.Addr, n.Log)
		}
	}
	if c.Login != nil {
		log.Printf("%s has a ticket, and the keytab %s", c.Login.Principal, c.Login.Keytab)
	}
	announce(c.URI, append(c.Env(), clientEnv...))
	<-ctx.Done()
	return c.Stop()
}

// announce prints the commands that set the KEY=value pairs.
func announce(uri string, environment []string) {
	log.Printf("%s is ready, until Ctrl-C. In another shell:", uri)
	for _, pair := range environment {
		key, value, _ := strings.Cut(pair, "=")
		fmt.Printf("export %s='%s'\n", key, strings.ReplaceAll(value, "'", `'\''`))
	}
}
