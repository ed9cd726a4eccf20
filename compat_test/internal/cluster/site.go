package cluster

import (
	"encoding/xml"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

type settings = map[string]string

// sharedSettings are those that clients and daemons have in common.
func (c *Cluster) sharedSettings() settings {
	s := settings{
		"fs.defaultFS":    c.URI,
		"dfs.replication": strconv.Itoa(min(len(c.DataNodes), 3)),
	}
	if c.options.HA {
		var names []string
		for _, n := range c.NameNodes {
			names = append(names, n.Name)
			s["dfs.namenode.rpc-address."+Nameservice+"."+n.Name] = n.Addr
			s["dfs.namenode.http-address."+Nameservice+"."+n.Name] = n.httpAddr
		}
		s["dfs.nameservices"] = Nameservice
		s["dfs.ha.namenodes."+Nameservice] = strings.Join(names, ",")
		s["dfs.ha.fencing.methods"] = "shell(true)"
		s["dfs.client.failover.proxy.provider."+Nameservice] = "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider"
	} else {
		s["dfs.namenode.http-address"] = c.NameNodes[0].httpAddr
	}
	if c.Login != nil {
		maps.Copy(s, settings{
			"hadoop.security.authentication":  "kerberos",
			"hadoop.rpc.protection":           string(c.options.Kerberos),
			"dfs.data.transfer.protection":    string(c.options.Kerberos),
			"dfs.block.access.token.enable":   "true",
			"dfs.namenode.kerberos.principal": ServicePrincipal,
			"dfs.datanode.kerberos.principal": ServicePrincipal,
		})
	}
	if c.KMS != nil {
		s["hadoop.security.key.provider.path"] = c.KeyProvider()
	}
	if c.options.YARN {
		maps.Copy(s, c.sharedYARNSettings())
	}
	return s
}

// daemonSettings are those that only n has.
func (c *Cluster) daemonSettings(n *Node) settings {
	s := settings{
		"hadoop.tmp.dir":                        n.dir,
		"dfs.heartbeat.interval":                "1",
		"dfs.namenode.safemode.extension":       "0",
		"dfs.namenode.fs-limits.min-block-size": "512",
		"dfs.namenode.redundancy.considerLoad":  "false", // Or a busy DataNode gets no replica.
		"dfs.datanode.hostname":                 "localhost",
	}
	if slices.Contains(c.DataNodes, n) {
		s["dfs.datanode.address"] = n.Addr
		s["dfs.datanode.http.address"] = n.httpAddr
		s["dfs.datanode.ipc.address"] = n.ipcAddr
	}
	if c.options.HA && slices.Contains(c.NameNodes, n) {
		s["dfs.ha.namenode.id"] = n.Name
		s["dfs.namenode.shared.edits.dir"] = "file://" + filepath.ToSlash(c.sharedEditsDir())
	}
	if c.Login != nil {
		maps.Copy(s, settings{
			"dfs.namenode.keytab.file":                  c.Login.ServiceKeytab,
			"dfs.datanode.keytab.file":                  c.Login.ServiceKeytab,
			"dfs.web.authentication.kerberos.keytab":    c.Login.ServiceKeytab,
			"dfs.web.authentication.kerberos.principal": webPrincipal,
			"ignore.secure.ports.for.testing":           "true", // Or a DataNode wants HTTPS.
		})
	}
	if n == c.KMS {
		maps.Copy(s, c.kmsSettings())
	}
	if c.options.YARN {
		maps.Copy(s, c.daemonYARNSettings(n))
	}
	return s
}

// daemonLogging makes a daemon tell what Node.await looks for.
const daemonLogging = `log4j.rootLogger=INFO,stderr
log4j.appender.stderr=org.apache.log4j.ConsoleAppender
log4j.appender.stderr.target=System.err
log4j.appender.stderr.layout=org.apache.log4j.PatternLayout
log4j.appender.stderr.layout.ConversionPattern=%d %p %c{2}: %m%n
`

// writeConfDirs gives each daemon a directory of its own, so that the one for
// clients holds only what a real client's would.
func (c *Cluster) writeConfDirs() error {
	for _, n := range c.nodes() {
		if err := writeSiteFiles(n.confDir(), c.options.NodeSettings, c.sharedSettings(), c.daemonSettings(n), c.options.Settings); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(n.confDir(), "log4j.properties"), []byte(daemonLogging), 0o644); err != nil {
			return err
		}
		if err := c.writeOtherFiles(n.confDir(), n); err != nil {
			return err
		}
		// The daemons want their web pages on the class path, but empty directories will do.
		for _, app := range []string{"hdfs", "datanode", "static"} {
			if err := os.MkdirAll(filepath.Join(n.confDir(), "webapps", app), 0o755); err != nil {
				return err
			}
		}
	}
	if err := writeSiteFiles(c.ConfDir, nil, c.sharedSettings(), c.options.Settings); err != nil {
		return err
	}
	return c.writeOtherFiles(c.ConfDir, nil)
}

// writeOtherFiles writes what a node, or for nil a client, has beside its site files.
func (c *Cluster) writeOtherFiles(dir string, n *Node) error {
	for name, s := range c.kmsFiles(n) {
		var properties []property
		for _, key := range slices.Sorted(maps.Keys(s)) {
			properties = append(properties, property{Name: key, Value: s[key]})
		}
		if err := writeProperties(filepath.Join(dir, name), properties); err != nil {
			return err
		}
	}
	return writeFiles(dir, c.options.Files)
}

// writeFiles writes each content to dir, under its name.
func writeFiles(dir string, contents map[string]string) error {
	for name, content := range contents {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// siteFiles maps the first word of a key to its file. Other keys go to core-site.xml.
var siteFiles = map[string]string{"dfs": "hdfs-site.xml", "mapreduce": "mapred-site.xml", "yarn": "yarn-site.xml"}

// WriteClientConf fills a configuration directory for a client that has no cluster.
func WriteClientConf(dir string, settings map[string]string) error {
	return writeSiteFiles(dir, nil, settings)
}

// writeSiteFiles merges the layers, of which later ones win, adds the final settings, and writes them to dir.
func writeSiteFiles(dir string, final settings, layers ...settings) error {
	merged := settings{}
	for _, layer := range append(layers, final) {
		maps.Copy(merged, layer)
	}
	files := map[string][]property{}
	for _, key := range slices.Sorted(maps.Keys(merged)) {
		word, _, _ := strings.Cut(key, ".")
		file, ok := siteFiles[word]
		if !ok {
			file = "core-site.xml"
		}
		if strings.HasPrefix(key, "yarn.scheduler.capacity.") {
			file = "capacity-scheduler.xml"
		}
		_, isFinal := final[key]
		files[file] = append(files[file], property{key, merged[key], isFinal})
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for file, properties := range files {
		if err := writeProperties(filepath.Join(dir, file), properties); err != nil {
			return err
		}
	}
	return nil
}

type property struct {
	Name  string `xml:"name"`
	Value string `xml:"value"`
	Final bool   `xml:"final,omitempty"`
}

func writeProperties(path string, properties []property) error {
	type configuration struct {
		Properties []property `xml:"property"`
	}
	data, err := xml.MarshalIndent(configuration{properties}, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(data, '\n'), 0o644)
}
