package compat

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
)

// confCase is a script that ConfProbe runs on Hadoop and confRun on Howdah.
// In files and arguments, @DIR@ stands for the directory of the files.
type confCase struct {
	Name  string    `json:"name,omitempty"`
	Files confFiles `json:"files,omitempty"`
	Steps confSteps `json:"steps"`

	// ours is set for a documented difference: it is Howdah's result of the last step.
	ours []string
}

type (
	confFiles = map[string]hadoop.Bytes
	confSteps = [][]string // an operation and its arguments; or, as an answer, the result of each
)

var (
	confProbe = hadoop.Probe{Class: "ConfProbe", Env: []string{"HOWDAH_FULL=full", "HOWDAH_EMPTY=", "HOWDAH_REF=${a}"}}
	confError = []string{"<error>"}
)

func TestConfValues(t *testing.T) {
	cases := []confCase{{Name: "unset", Steps: confGetters("k")}}
	for _, value := range []string{
		"", " ", " padded\t\n", "\x01 5 \x1f", "\u00a05", "5", "+5", "-5", "010", "-0", "--5", "-",
		"0x1F", "0X1f", "-0x10", "+0x10", "0x-10", "-0x-1", "0x", "0b1", "0o7", "1_000", "1,000", "1.0",
		"2147483647", "2147483648", "-2147483648", "-2147483649", "0xFFFFFFFF", "-0x80000000",
		"9223372036854775807", "9223372036854775808", "-9223372036854775808", "0xFFFFFFFFFFFFFFFF",
		"TRUE", " true ", "False", "1", "0", "t", "yes",
		"1k", "1K", "128M", "128m", "2g", "3t", "4p", "7e", "8e", "-8e", "-9e", "1kb", "1.5g", "1 k", "k", "1\u212a",
		"1.5f", "1d", "1D", "1fd", "0x1p3", "0x.8P-1f", "0x1.8", ".5", "5.", ".", "1e", "1e-3", "1e39", "1e999", "1e-999",
		"1.00000017881393421514957253748434595763683319091796875001",
		"inf", "Infinity", "-Infinity", "+Infinity", "infinity", "NaN", "-NaN", "nan", "NaNf",
		"5ns", "1500us", "5MS", "5s", "-5s", "5h", "1h30m", "1.5s", "5 s", "ms", "106752d", "-106752d",
		"a, b,,c,", ",", ",a", " , a , ", "a\nb", "a,\n b\n,c", "a\n\nb", "a\r\nb", "a\rb", "a\v,\fb", "a\x01,b", "é,値",
	} {
		cases = append(cases, confCase{Steps: append(confSteps{{"set", "k", value}}, confGetters("k")...)})
	}
	for _, value := range []string{"0", "-0", "1", "0.1", "0.001", "0.00099", "9999999", "1e7", "-2.5e-7", "4.9e-324", "NaN", "-Infinity"} {
		cases = append(cases, confCase{Steps: confSteps{{"setDouble", "k", value}, {"all"}}})
	}
	confCheck(t, "conf_values", append(cases,
		confCase{Name: "setters", Steps: confSteps{
			{"setInt", "int", "-5"}, {"setLong", "long", "9223372036854775807"}, {"setBoolean", "bool", "true"},
			{"setStrings", "none"}, {"setStrings", "some", "a", "", "b,c"}, {"all"},
		}},
		confCase{Name: "names are trimmed", Steps: confSteps{{"set", " k\t", " v "}, {"lookup", "k"}, {"getRaw", "\nk"}, {"all"}}},
		confCase{Name: "setIfUnset", Steps: confSteps{
			{"set", "a", ""}, {"setIfUnset", "a", "1"}, {"setIfUnset", "b", "2"}, {"all"}, {"unset", "a"}, {"setIfUnset", "a", "3"}, {"all"},
		}},
		confCase{Name: "digits of other scripts", Steps: confSteps{{"set", "k", "５"}, {"getInt", "k"}}, ours: confError},
	))
}

func TestConfExpansion(t *testing.T) {
	var cases []confCase
	for _, value := range []string{
		"${a}/${nope}", "${nope}/${a}", "${k${a}}", "$${a}", "$a", "${ a}", "${\ta}", "${}", "${}${a}", "${a", "${a${a}", "${a}}", "{a}",
		"${k}", "${a}${k}", "${a}${self}", "${ping}", "${empty}x", "${a:-d}", "${nope:-d}", "${fs.default.name}",
		strings.Repeat("${a}", 19), strings.Repeat("${a}", 20),
		"${env.HOWDAH_FULL}", "${env.HOWDAH_EMPTY}", "${env.HOWDAH_UNSET}", "${env.HOWDAH_KEY}", "${env.HOWDAH_REF}",
		"${env.HOWDAH_FULL:-d}", "${env.HOWDAH_EMPTY:-d}", "${env.HOWDAH_UNSET:-d}", "${env.HOWDAH_UNSET:-}",
		"${env.HOWDAH_FULL-d}", "${env.HOWDAH_EMPTY-d}", "${env.HOWDAH_UNSET-d}", "${env.HOWDAH_UNSET-a:-b}",
		"${env.HOWDAH_UNSET:-${a}}", "${env.HOWDAH_UNSET:d}", "${env.}", "${env.-d}",
	} {
		cases = append(cases, confCase{Steps: confSteps{
			{"set", "a", "1"}, {"set", "k1", "2"}, {"set", "empty", ""}, {"set", "self", "x${self}"},
			{"set", "ping", "${pong}"}, {"set", "pong", "${ping}"}, {"set", "env.HOWDAH_KEY", "key"}, {"set", "fs.defaultFS", "fs"},
			{"get", "k", value}, {"set", "k", value}, {"lookup", "k"}, {"getRaw", "k"}, {"getLong", "k"},
		}})
	}
	confCheck(t, "conf_expansion", cases)
}

func TestConfDocuments(t *testing.T) {
	ab := confProperty("a", "1") + confProperty("b", "2")
	chinese := confXML(confProperty("名", "值"))
	declare := func(label string) hadoop.Bytes {
		return hadoop.Bytes(`<?xml version="1.0" encoding="` + label + `"?>` + "\n")
	}
	encode := func(charset encoding.Encoding, text hadoop.Bytes) hadoop.Bytes {
		encoded, err := charset.NewEncoder().String(string(text))
		if err != nil {
			t.Fatal(err)
		}
		return hadoop.Bytes(encoded)
	}
	same := confFiles{
		"no properties":          "<configuration/>",
		"values are not trimmed": confXML(confProperty(" a\n", "\n 1 "), confProperty("blank", " ")),
		"empty values":           confXML(ab, confProperty("a", ""), "<property><name>c</name><value/></property><property><name>d</name></property>"),
		"no name":                confXML(confProperty("", "1"), "<property><value>2</value></property>"),
		"blank name":             confXML(confProperty(" ", "1")),
		"duplicates":             confXML(ab, confProperty("a", "3"), "<property><name>c</name><value>1</value><value>2</value><value/></property>"),
		"value first":            confXML("<property><value>1</value><description>x</description><source>s</source><tag>t</tag><name>a</name></property>"),
		"attributes":             confXML(`<property name="a" value="1"/><property name='b' value=""/><property name="c" value="1"><value>2</value></property>`),
		"space in attributes":    confXML("<property name=\"a\"\n value=\"1\r\n\t2&#10;&#9;3\"/>"),
		"markup in a value":      confXML(confProperty("a", "x<![CDATA[<&>]]><!-- no -->y<?pi?><b>z</b>&lt;&amp;&#65;&#x1F600;")),
		"value in a description": confXML("<property><name>a</name><value>1</value><description>or <value>2</value></description></property>"),
		"nested configuration":   confXML("<configuration>" + ab + "</configuration>"),
		"nested property":        confXML("<property><name>c</name><value>3</value>" + ab + "</property>"),
		"other root":             hadoop.Bytes("<settings><group>" + ab + "</group></settings>"),
		"upper case":             confXML("<Property><Name>a</Name><Value>1</Value></Property>"),
		"namespaces":             `<c:configuration xmlns:c="urn:c"><c:property xmlns:value="urn:v" c:name="a" value="1"/></c:configuration>`,
		"prolog":                 declare("UTF-8") + `<?xml-stylesheet type="text/xsl" href="configuration.xsl"?><!-- c -->` + confXML(ab) + "\n<!-- d -->\n",
		"doctype":                "<!DOCTYPE configuration [<!ELEMENT configuration ANY>]>" + confXML(ab),
		"line ends":              confXML("\r\n", confProperty("a", "1\r\n2\r3&#13;<![CDATA[\r\n]]>")),
		"UTF-8":                  chinese,
		"UTF8":                   declare("UTF8") + chinese,
		"UTF-8 mark":             "\ufeff" + declare("utf-8") + chinese,
		"UTF-16LE":               encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), declare("UTF-16")+chinese),
		"UTF-16BE undeclared":    encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), chinese),
		"GBK":                    declare("GBK") + encode(simplifiedchinese.GBK, chinese),
		"GB2312":                 declare("gb2312") + encode(simplifiedchinese.GBK, chinese),
		"GB18030":                declare("GB18030") + encode(simplifiedchinese.GB18030, chinese),
		"Shift_JIS":              declare("Shift_JIS") + encode(japanese.ShiftJIS, confXML(confProperty("名", "値"))),
		"ISO-8859-1":             declare("ISO-8859-1") + confXML(confProperty("a", "\xe9\x80")),
		"windows-1252":           declare("windows-1252") + confXML(confProperty("a", "\xe9\x80")),
		"US-ASCII":               declare("US-ASCII") + confXML(ab),
		"replacement character":  confXML(confProperty("a", "\ufffd")),

		"empty file":          "",
		"not XML":             "a=1\n",
		"truncated":           confXML(ab)[:60],
		"mismatched tags":     confXML("<property><name>a</value></property>"),
		"two roots":           confXML(ab) + confXML(ab),
		"text after the root": confXML(ab) + "x",
		"late declaration":    "\n" + declare("UTF-8") + confXML(ab),
		"bare ampersand":      confXML(confProperty("a", "x&y")),
		"unknown entity":      confXML(confProperty("a", "&nbsp;")),
		"broken comment":      confXML("<!- c ->", ab),
		"control character":   confXML(confProperty("a", "&#1;")),
		"surrogate reference": confXML(confProperty("a", "&#xD800;")),
		"undeclared GBK":      encode(simplifiedchinese.GBK, chinese),
		"not ASCII":           declare("US-ASCII") + chinese,
		"not UTF-16":          declare("UTF-16") + confXML(ab),
		"unknown encoding":    declare("klingon") + confXML(ab),
	}
	var cases []confCase
	add := func(name string, document hadoop.Bytes, ours []string) {
		steps := confSteps{{"addResource", "a.xml"}}
		if ours == nil {
			steps = append(steps, []string{"all"})
		}
		cases = append(cases, confCase{name, confFiles{"a.xml": document}, steps, ours})
	}
	for _, name := range slices.Sorted(maps.Keys(same)) {
		add(name, same[name], nil)
	}
	add("declared entity", `<!DOCTYPE configuration [<!ENTITY e "1">]>`+confXML(confProperty("a", "&e;")), confError)
	add("default attribute", `<!DOCTYPE configuration [<!ATTLIST property value CDATA "1">]>`+confXML(`<property name="a"/>`), confError)
	add("XML 1.1", `<?xml version="1.1"?>`+confXML(ab), confError)
	add("UTF-16 with no mark", encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), declare("UTF-16")+chinese), confError)
	add("mark against declaration", "\ufeff"+declare("ISO-8859-1")+confXML(confProperty("a", "é")), confError)
	add("not GBK", declare("GBK")+confXML(confProperty("a", "\xff")), confError)
	add("UTF-32", encode(utf32.UTF32(utf32.BigEndian, utf32.UseBOM), chinese), confError)
	accepted := []string{}
	add("missing external DTD", `<!DOCTYPE configuration SYSTEM "none.dtd">`+confXML(ab), accepted)
	add("undeclared prefix", confXML("<x:y/>"), accepted)
	add("repeated attribute", confXML(`<property name="a" name="b"/>`), accepted)
	add("invalid bytes in a comment", confXML("<!-- \xff -->"), accepted)
	confCheck(t, "conf_documents", append(cases, confCase{
		Name:  "padded name attribute",
		Files: confFiles{"a.xml": confXML(`<property name=" a " value="1"/>`)},
		Steps: confSteps{{"addResource", "a.xml"}, {"lookup", "a"}},
		ours:  []string{"1"},
	}))
}

func TestConfResources(t *testing.T) {
	final := func(name, value, flag string) string {
		return "<property><name>" + name + "</name><value>" + value + "</value><final>" + flag + "</final></property>"
	}
	include := func(href string) string { return `<xi:include href="` + href + `"/>` }
	fallback := func(href, body string) string {
		return `<xi:include href="` + href + `"><xi:fallback>` + body + `</xi:fallback></xi:include>`
	}
	finals := confFiles{
		"1.xml": confXML(final("a", "1", "true"), final("b", "1", "TRUE"), final("c", "1", " true"), final("d", "", "true"),
			`<property name="e" value="1" final="true"/>`, confProperty("e", "again")),
		"2.xml": confXML(confProperty("a", "2"), confProperty("b", "2"), confProperty("c", "2"), confProperty("d", "2"), confProperty("e", "2")),
	}
	cases := []confCase{
		{Name: "final", Files: finals, Steps: confSteps{
			{"addResource", "1.xml"}, {"clone"}, {"addResource", "2.xml"}, {"all"},
			{"set", "a", "3"}, {"set", "d", "3"}, {"unset", "e"}, {"addResource", "2.xml"}, {"all"},
		}},
		{Name: "final after a value", Files: finals, Steps: confSteps{{"addResource", "2.xml"}, {"addResource", "1.xml"}, {"all"}}},
		{Name: "set beats later files", Files: finals, Steps: confSteps{
			{"set", "a", "0"}, {"set", "b", "0"}, {"set", "c", "0"}, {"unset", "c"}, {"clone"}, {"addResource", "1.xml"}, {"all"},
		}},
		{Name: "missing file", Steps: confSteps{{"addResource", "none.xml"}}, ours: confError},
		{Name: "site directory comes first", Steps: confSteps{{"load", "site"}, {"all"}, {"addResource", "job.xml"}, {"all"}}, Files: confFiles{
			"site/core-site.xml":   confXML(include("sub/core.xml"), final("f", "core", "true")),
			"site/sub/core.xml":    confXML(confProperty("c", "core")),
			"site/mapred-site.xml": confXML(confProperty("f", "mapred"), confProperty("m", "${c}")),
			"site/both.xml":        confXML(confProperty("both", "site")),
			"both.xml":             confXML(confProperty("both", "job")),
			"job.xml":              confXML(include("both.xml")),
		}},
	}
	for _, body := range []string{
		confProperty("b", "before") + include("b.xml"),
		include("b.xml") + confProperty("b", "after"),
		include("b.xml") + include("b.xml"),
		include("../up.xml"), include("sub/nested.xml"), include("a b.xml"),
		include("@DIR@/up.xml"), include("file:///@DIR@/up.xml"), include("file://localhost/@DIR@/top/a%20b.xml"),
		include("none.xml"), include("broken.xml"), include("a.xml"), include("loop.xml"), "<xi:include/>",
		fallback("none.xml", "") + confProperty("a", "1"),
		fallback("none.xml", confProperty("a", "fallback")),
		fallback("b.xml", confProperty("a", "fallback")) + confProperty("c", "1"),
		fallback("broken.xml", ""),
		fallback("none.xml", include("b.xml")+confProperty("a", "1")),
		fallback("none.xml", include("none.xml")),
		fallback("b.xml", include("../up.xml")),
		fallback("b.xml", include("none.xml")),
	} {
		cases = append(cases, confCase{Steps: confSteps{{"addResource", "top/a.xml"}, {"all"}}, Files: confFiles{
			"top/a.xml":          confXML(body),
			"top/b.xml":          confXML(confProperty("b", "top")),
			"top/a b.xml":        confXML(confProperty("space", "1")),
			"top/broken.xml":     "<configuration>",
			"top/loop.xml":       confXML(include("a.xml")),
			"top/sub/nested.xml": confXML(include("b.xml")),
			"top/sub/b.xml":      confXML(confProperty("b", "sub")),
			"up.xml":             confXML(confProperty("up", "1")),
		}})
	}
	confCheck(t, "conf_resources", cases)
}

func TestConfOptions(t *testing.T) {
	files := confFiles{
		"1.xml": confXML(confProperty("a", "one"), confProperty("fs.defaultFS", "one"), `<property name="f" value="one" final="true"/>`),
		"2.xml": confXML(confProperty("a", "two"), confProperty("f", "two")),
	}
	var cases []confCase
	for _, line := range []string{
		"", "in|out", "-D|a=1|-Db=2|in", "-Da=1|-Da=2", "-D|a=b=c|-D|e=", "-D| a = 1 ", "-D=a=1", "--D|a=1", "--Da=1", "-D|-x=1",
		`-D|"a=1"`, `-D|a="1"`, `-D|"a="1""`, "-Dmapred.reduce.tasks=3", "-D", "-D|-Da=1", "-D|-conf|x",
		"in|-D|a=1", "-Da=1|-x|-Db=2", "-Da=1|--|-Db=2", "-Da=1||-D|b=2", "-d|a=1", "-config|x", "-fsx", "---D|a=1", "--help",
		"-conf|@DIR@/1.xml|-conf|@DIR@/2.xml", "-Da=0|-Df=0|-conf|@DIR@/1.xml", "--conf=@DIR@/2.xml|in", "-conf|file:///@DIR@/2.xml", "-conf", "-conf|",
		"-fs|hdfs://nn:8020|-conf|@DIR@/1.xml", "-Dfs.defaultFS=d|-fs|file:///", "-fs|hdfs://a|-fs|hdfs://b", "-fs=file:///",
		"-fs|local", "-fs|nn:8020", "-fs|/dir", "-fs|hdfs://a b/", "-fs|file:///a b", "-fs|hdfs://", "-fs|", "-fs",
	} {
		step := []string{"options"}
		if line != "" {
			step = append(step, strings.Split(line, "|")...)
		}
		c := confCase{Steps: confSteps{step, {"all"}}}
		if strings.Contains(line, "@DIR@") {
			c.Files = files
		}
		cases = append(cases, c)
	}
	confCheck(t, "conf_options", append(cases,
		confCase{Steps: confSteps{{"options", "-D", "a"}}, ours: confError},
		confCase{Steps: confSteps{{"options", "-D", "=1"}}, ours: confError},
		confCase{Steps: confSteps{{"options", "-jt", "local"}}, ours: confError},
		confCase{Steps: confSteps{{"options", "-conf", "@DIR@/none.xml"}}, ours: confError},
		confCase{Steps: confSteps{{"options", "in", "-Da=1", "--"}}, ours: []string{"in", "-Da=1", "--"}},
		confCase{Steps: confSteps{{"options", "-", "out"}}, ours: []string{"-", "out"}},
	))
}

func TestConfDeprecatedNames(t *testing.T) {
	const old, current = "mapred.reduce.tasks", "mapreduce.job.reduces"
	files := confFiles{
		"old.xml":     confXML(`<property name="` + old + `" value="old" final="true"/>`),
		"current.xml": confXML(confProperty(current, "current")),
	}
	var cases []confCase
	for _, steps := range []confSteps{
		{{"set", old, "1"}},
		{{"set", current, "1"}},
		{{"set", old, "1"}, {"set", current, "2"}},
		{{"set", current, "1"}, {"set", old, "2"}},
		{{"set", old, "1"}, {"unset", current}},
		{{"set", current, "1"}, {"unset", old}},
		{{"set", current, "1"}, {"setIfUnset", old, "2"}},
		{{"set", old, "1"}, {"addResource", "current.xml"}},
		{{"addResource", "old.xml"}, {"addResource", "current.xml"}},
		{{"addResource", "current.xml"}, {"addResource", "old.xml"}},
	} {
		cases = append(cases, confCase{Files: files, Steps: append(steps, confSteps{{"lookup", old}, {"lookup", current}, {"all"}}...)})
	}
	confCheck(t, "conf_aliases", append(cases,
		confCase{Steps: confSteps{{"set", old, "1"}, {"unset", old}, {"lookup", old}}, ours: []string{}}))

	for old, current := range confDeprecations(t) {
		c := conf.New()
		c.Set(old, "v")
		got, want := maps.Collect(c.All()), map[string]string{old: "v"}
		for _, name := range current {
			want[name] = "v"
		}
		if !maps.Equal(got, want) {
			t.Errorf("setting %s gives %v, want %v", old, got, want)
		}
	}
}

// confDeprecations returns Hadoop's table of old names and their current ones.
func confDeprecations(t *testing.T) map[string][]string {
	return hadoop.Recorded[map[string][]string](t, hadoop.Probe{Class: "ConfDeprecationProbe"}, "conf_deprecated", [][]string{{
		"org.apache.hadoop.mapred.JobConf", "org.apache.hadoop.hdfs.HdfsConfiguration", "org.apache.hadoop.yarn.conf.YarnConfiguration",
	}})[0]
}

func confXML(parts ...string) hadoop.Bytes {
	body, namespace := strings.Join(parts, ""), ""
	if strings.Contains(body, "<xi:") {
		namespace = ` xmlns:xi="http://www.w3.org/2001/XInclude"`
	}
	return hadoop.Bytes("<configuration" + namespace + ">" + body + "</configuration>")
}

func confProperty(name, value string) string {
	return "<property><name>" + name + "</name><value>" + value + "</value></property>"
}

// confGetters reads one name in every way.
func confGetters(name string) confSteps {
	steps := confSteps{{"getBoolean", name, "true"}, {"getBoolean", name, "false"}}
	for op := range strings.FieldsSeq("lookup getTrimmed getInt getLong getLongBytes getFloat getDouble getTimeDuration getStrings getTrimmedStrings") {
		steps = append(steps, []string{op, name})
	}
	return steps
}

func confCheck(t *testing.T, recording string, cases []confCase) {
	confCompare(t, cases, hadoop.Recorded[confSteps](t, confProbe, recording, cases))
}

func confCompare(t *testing.T, cases []confCase, answers []confSteps) {
	for _, pair := range confProbe.Env {
		name, value, _ := strings.Cut(pair, "=")
		t.Setenv(name, value)
	}
	defer slog.SetLogLoggerLevel(slog.SetLogLoggerLevel(slog.LevelError))
	for i, c := range cases {
		t.Run(cmp.Or(c.Name, strconv.Itoa(i)), func(t *testing.T) {
			want := answers[i]
			if last := len(want) - 1; c.ours != nil {
				if slices.Equal(c.ours, want[last]) {
					t.Errorf("%q is no difference: Hadoop gives it too", c.ours)
				}
				want[last] = c.ours
			}
			for j, got := range confRun(t, c) {
				if !slices.Equal(got, want[j]) {
					t.Fatalf("got %q, want %q after\n%q\nwith files %q", got, want[j], c.Steps[:j+1], c.Files)
				}
			}
		})
	}
}

func confRun(t *testing.T, c confCase) (results confSteps) {
	m := confMachine{t, conf.New(), t.TempDir()}
	withDir := strings.NewReplacer("@DIR@", filepath.ToSlash(m.dir)).Replace
	for name, content := range c.Files {
		path := filepath.Join(m.dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(withDir(string(content))), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range c.Steps {
		var args []string
		for _, arg := range step[1:] {
			args = append(args, withDir(arg))
		}
		result, err := m.run(step[0], args)
		if err != nil {
			t.Log(err)
			result = confError
		}
		results = append(results, result)
	}
	return results
}

// confMachine is the twin of ConfProbe.
type confMachine struct {
	t    *testing.T
	conf *conf.Configuration
	dir  string
}

func (m *confMachine) run(op string, a []string) (result []string, err error) {
	switch c := m.conf; op {
	case "lookup":
		value, ok, err := c.Lookup(a[0])
		if ok {
			result = []string{value}
		}
		return result, err
	case "getRaw":
		if value, ok := c.GetRaw(a[0]); ok {
			result = []string{value}
		}
	case "get":
		return confList(c.Get(a[0], a[1]))
	case "getTrimmed":
		return confList(c.GetTrimmed(a[0], " ${default} "))
	case "getInt":
		return confList(c.GetInt(a[0], 7))
	case "getLong":
		return confList(c.GetLong(a[0], 7))
	case "getLongBytes":
		return confList(c.GetLongBytes(a[0], 7))
	case "getBoolean":
		return confList(c.GetBoolean(a[0], a[1] == "true"))
	case "getFloat":
		return confBits(c.GetFloat(a[0], 7))
	case "getDouble":
		return confBits(c.GetDouble(a[0], 7))
	case "getTimeDuration":
		d, err := c.GetTimeDuration(a[0], 7*time.Second, time.Second)
		return confList(d.Nanoseconds(), err)
	case "getStrings":
		return c.GetStrings(a[0], []string{"default"})
	case "getTrimmedStrings":
		return c.GetTrimmedStrings(a[0], []string{"default"})
	case "all":
		for name, value := range c.All() {
			result = append(result, name+"="+value)
		}
	case "options":
		return c.ParseGenericOptions(a)
	case "set":
		c.Set(a[0], a[1])
	case "setIfUnset":
		c.SetIfUnset(a[0], a[1])
	case "unset":
		c.Unset(a[0])
	case "setInt":
		n, err := strconv.Atoi(a[1])
		c.SetInt(a[0], n)
		return nil, err
	case "setLong":
		n, err := strconv.ParseInt(a[1], 10, 64)
		c.SetLong(a[0], n)
		return nil, err
	case "setBoolean":
		c.SetBoolean(a[0], a[1] == "true")
	case "setDouble":
		f, err := strconv.ParseFloat(a[1], 64)
		c.SetDouble(a[0], f)
		return nil, err
	case "setStrings":
		c.SetStrings(a[0], a[1:]...)
	case "clone":
		m.conf = c.Clone()
	case "addResource":
		err = c.AddResource(filepath.Join(m.dir, a[0]))
	case "load":
		m.t.Setenv("HADOOP_CONF_DIR", filepath.Join(m.dir, a[0]))
		m.conf, err = conf.Load()
	default:
		m.t.Fatalf("unknown operation %s", op)
	}
	return result, err
}

func confList[T any](value T, err error) ([]string, error) { return []string{fmt.Sprint(value)}, err }

func confBits[F float32 | float64](f F, err error) ([]string, error) {
	if math.IsNaN(float64(f)) {
		return confList("NaN", err)
	}
	return confList(strconv.FormatUint(math.Float64bits(float64(f)), 16), err)
}
