package faults

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	"github.com/howdah-mr/howdah/mapreduce"
)

// victimVariable makes the test's program run the small job, in place of the tests.
const victimVariable = "HOWDAH_TEST_VICTIM"

func runVictim(arguments []string) {
	log.SetOutput(os.Stderr)
	c := conf.New()
	paths, err := c.ParseGenericOptions(arguments)
	if err != nil {
		log.Fatal(err)
	}
	job, err := small("A").newJob(c, paths[0], paths[1])
	if err == nil {
		err = job.WaitForCompletion(context.Background(), false)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// killAt runs the small job in a process, and kills that at a moment of a request.
func (s *site) killAt(at step, actsFirst bool) {
	s.t.Helper()
	ctx, kill := context.WithCancel(s.t.Context())
	defer kill()
	relay := s.Relay(s.t)
	dead := make(chan struct{})
	relay.Inject(at.once(), func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		die := func() { kill(); <-dead }
		if actsFirst {
			s3test.After(die)(w, r, server)
		} else {
			die()
		}
	})
	s.watch(relay, small("A").whole())

	victim := exec.CommandContext(ctx, os.Args[0], append(relay.Options(), s.Path("in"), s.Path("out"))...)
	victim.Env = append(s3test.Environment(), victimVariable+"=1", "TMPDIR="+s.t.TempDir())
	printed, err := victim.CombinedOutput()
	close(dead)
	relay.Close()
	if ctx.Err() == nil {
		s.t.Fatalf("the job ended before %v: %v\n%s", at, err, printed)
	}
}

func TestKillAtEachRequest(t *testing.T) {
	t.Parallel()
	w := small("A")
	for i, at := range stepsOf(t, w) {
		for _, when := range inTurn(moments, i) {
			parallel(t, fmt.Sprintf("%v/%s", at, when.name), func(t *testing.T) {
				s := newSite(t, w.input)
				s.foreign = append(s.foreign, s.BeginUpload(t, "out2/part-r-00000"))
				s.killAt(at, when.name == "after")
				if len(s.Keys(t, "out/")) > 0 {
					s.wantNextRunRefused()
					s.removeOutput()
				}
				s.wantNothing()
				if *all || at.operation == "CompleteMultipartUpload" {
					s.prepare(small("B")).succeed()
				}
			})
		}
	}
}

// wantNextRunRefused checks that a job says what it finds in its way, and leaves that as it is.
func (s *site) wantNextRunRefused() {
	s.t.Helper()
	keys, uploads, visible := s.Keys(s.t, "out/"), s.Uploads(s.t, "out/"), s.visible()
	err := s.prepare(small("B")).wait(s.t.Context())
	exists, ok := errors.AsType[*mapreduce.OutputExistsError](err)
	if !ok {
		s.t.Fatalf("with %v in its way, the next run ends with: %v", keys, err)
	}
	s.wantClear(err)
	if !slices.Equal(keys, s.Keys(s.t, "out/")) || !slices.Equal(uploads, s.Uploads(s.t, "out/")) {
		s.t.Error("the refused job has changed something")
	}
	unfinished := slices.ContainsFunc(keys, isTemporary)
	if exists.Unfinished != unfinished {
		s.t.Errorf("with %v in its way, Unfinished is %v", keys, exists.Unfinished)
	}

	var phrases []string
	if slices.Contains(keys, "out/_temporary/_claim") {
		phrases = append(phrases, `job_\w+`)
	}
	if len(uploads) > 0 {
		phrases = append(phrases, fmt.Sprintf(`\b%d (open )?upload`, len(uploads)))
	}
	if len(visible) > 0 && !slices.Contains(visible, "out/"+success) {
		phrases = append(phrases, fmt.Sprintf(`\b%d file`, len(visible)), success)
	}
	for _, phrase := range phrases {
		if !regexp.MustCompile(phrase).MatchString(err.Error()) {
			s.t.Errorf("the error lacks %s: %v\nthe bucket holds %s", phrase, err, strings.Join(keys, " "))
		}
	}
}
