package faults

import (
	"fmt"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/howdah-mr/howdah/internal/s3test"
)

// split has three maps that read one file.
func split() workload {
	data := numberedLines(3000, "x")
	return workload{
		definition: copyDefinition,
		settings:   []string{"mapreduce.input.fileinputformat.split.maxsize=1000", "mapreduce.local.map.tasks.maximum=1"},
		input:      files{"1": data},
		output:     files{"part-m-00000": data[:2000], "part-m-00001": data[2000:], "part-m-00002": ""},
	}
}

func TestAnInputThatChangesFailsTheJob(t *testing.T) {
	t.Parallel()
	changes := map[string]func(*site){
		"replaced":  func(s *site) { s.Put(s.t, "in/1", []byte(numberedLines(3000, "y"))) },
		"shortened": func(s *site) { s.Put(s.t, "in/1", []byte("a\tb\n")) },
		"deleted": func(s *site) {
			_, err := s.Client.DeleteObject(s.t.Context(), &s3.DeleteObjectInput{Bucket: &s.Bucket, Key: new("in/1")})
			must(s.t, err)
		},
	}
	w := split()
	for name, change := range changes {
		for _, at := range stepsOf(t, w) {
			if at.operation != "GetObject" || at.target != "in/1" {
				continue
			}
			parallel(t, fmt.Sprintf("%s/%v", name, at), func(t *testing.T) {
				r := newSite(t, w.input).prepare(w)
				r.inject(at.once(), s3test.Before(func() { change(r.site) }))
				r.fail(r.site.Path("in/1"))
			})
		}
		parallel(t, name+"/while a read is resumed", func(t *testing.T) {
			r := newSite(t, w.input).prepare(w.with("mapreduce.input.fileinputformat.split.maxsize=9000"))
			r.inject(s3test.Operation("GetObject", "in/1").First(1), s3test.Cut)
			r.inject(s3test.Operation("GetObject", "in/1").First(1), s3test.After(func() { change(r.site) }))
			r.fail(r.site.Path("in/1"))
		})
	}
}

func TestAReadGoesOnWhereItWasCut(t *testing.T) {
	t.Parallel()
	w := large().with("mapreduce.map.maxattempts=1")
	r := newSite(t, w.input).prepare(w)
	r.inject(s3test.Operation("GetObject", "in/1").First(8), s3test.Cut)
	r.succeed()
}
