package fates

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
)

type fate string

const (
	isHonoured  fate = "Honoured"
	isRefused   fate = "Refused"
	isInert     fate = "Without effect on data"
	isPassedOn  fate = "Passed on to tasks"
	isStreaming fate = "Streaming"
	isS3        fate = "S3"
	isNoKey     fate = "not a key"
)

// rule gives a fate to the keys that match a pattern.
type rule struct {
	pattern string
	fate    fate
	matcher *regexp.Regexp
}

func allRules() (rules []rule) {
	wildcards := strings.NewReplacer(`\*`, `.*`, "SCHEME", `[^.]+`)
	add := func(f fate, patterns string) {
		for pattern := range strings.FieldsSeq(patterns) {
			rules = append(rules, rule{pattern, f, regexp.MustCompile("^" + wildcards.Replace(regexp.QuoteMeta(pattern)) + "$")})
		}
	}
	for _, group := range honoured {
		add(isHonoured, group.keys)
	}
	for _, r := range refusals {
		add(isRefused, r.key)
	}
	for _, group := range inert {
		add(isInert, group.keys)
	}
	add(isPassedOn, passedOn)
	add(isStreaming, streamingKeys)
	add(isS3, s3Keys)
	add(isNoKey, notKeys)
	return rules
}

// ruleFor returns the longest pattern that matches key, or the zero rule.
func ruleFor(rules []rule, key string) (found rule) {
	for _, r := range rules {
		if r.pattern == key {
			return r
		}
		if len(r.pattern) > len(found.pattern) && r.matcher.MatchString(key) {
			found = r
		}
	}
	return found
}

// currentName returns the key that a deprecated one stands for, and any other as it is.
func currentName(key string) string {
	for name := range configure(values{key: "set"}).All() { // It lists both names.
		if name != key {
			return name
		}
	}
	return key
}

func TestEveryKeyOfHadoopsHasOneFate(t *testing.T) {
	rules, used := allRules(), map[string]bool{}
	for _, key := range hadoopsKeys(t) {
		found := ruleFor(rules, currentName(key))
		if found.fate == "" {
			t.Errorf("%s has no fate", key)
		}
		used[found.pattern] = true
	}
	fates := map[string]fate{}
	for _, r := range rules {
		if earlier, seen := fates[r.pattern]; seen && (earlier != r.fate || r.fate == isInert) {
			t.Errorf("%s is listed twice", r.pattern)
		}
		fates[r.pattern] = r.fate
		// The other fates are proved by their own tests. A typing error here would go unseen.
		if (r.fate == isInert || r.fate == isPassedOn) && !used[r.pattern] {
			t.Errorf("%s decides the fate of none of Hadoop's keys", r.pattern)
		}
	}
}

func TestNoFamilySwallowsANewKeyOfAClient(t *testing.T) {
	rules := allRules()
	for prefix := range strings.FieldsSeq(`dfs dfs.checksum dfs.client dfs.client.block.write dfs.client.read dfs.client.write dfs.ha
		file fs fs.client fs.file fs.hdfs fs.viewfs hadoop hadoop.security io io.compression io.compression.codec.zstd io.map io.seqfile
		mapred mapreduce mapreduce.client mapreduce.fileoutputcommitter mapreduce.input mapreduce.input.fileinputformat mapreduce.job
		mapreduce.map mapreduce.output mapreduce.output.fileoutputformat mapreduce.partition mapreduce.reduce mapreduce.shuffle
		mapreduce.task mapreduce.fieldsel mapreduce.join mapreduce.mapper.multithreadedmapper mo stream stream.map stream.recordreader
		yarn yarn.app.mapreduce yarn.app.mapreduce.am`) {
		if found := ruleFor(rules, prefix+".novelty"); found.fate != "" {
			t.Errorf("%s would decide the fate of %s.novelty", found.pattern, prefix)
		}
	}
}

func TestTheManualHasTheSameFates(t *testing.T) {
	page := contents(t, "docs/settings.md")
	want := map[fate][]string{}
	for _, r := range allRules() {
		if r.fate == isHonoured || r.fate == isRefused || r.fate == isPassedOn || r.fate == isS3 {
			want[r.fate] = append(want[r.fate], r.pattern)
		}
	}
	for _, group := range inert {
		want[isInert] = append(want[isInert], group.reason)
	}
	for f, entries := range want {
		entries = slices.Compact(slices.Sorted(slices.Values(entries)))
		if diff := gocmp.Diff(entries, firstColumn(page, string(f))); diff != "" {
			t.Errorf("%s: -these tests +the page:\n%s", f, diff)
		}
	}
}

// firstColumn returns, sorted, what the tables under a heading have in their first column:
// each name between backquotes, or else the whole cell.
func firstColumn(page, heading string) (entries []string) {
	_, section, _ := strings.Cut(page, "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	quoted := regexp.MustCompile("`([^`]+)`")
	inBody := false
	for line := range strings.Lines(section) {
		cells := strings.Split(line, "|")
		switch {
		case len(cells) < 3:
			inBody = false
		case strings.Contains(cells[1], "---"):
			inBody = true
		case inBody && !quoted.MatchString(cells[1]):
			entries = append(entries, strings.TrimSpace(cells[1]))
		case inBody:
			for _, name := range quoted.FindAllStringSubmatch(cells[1], -1) {
				entries = append(entries, name[1])
			}
		}
	}
	slices.Sort(entries)
	return entries
}
