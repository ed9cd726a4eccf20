//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"golang.org/x/sync/errgroup"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/conf"
	mrinput "github.com/howdah-mr/howdah/mapreduce/input"
)

const (
	listedFiles       = 10_000
	filesPerDirectory = 10

	recursiveKey = "mapreduce.input.fileinputformat.input.dir.recursive"
	// listingThreads tunes Hadoop, which by default lists one directory at a time.
	listingThreads = "-Dmapreduce.input.fileinputformat.list-status.num-threads=64"
)

// A listing is an input path that names all the files of "flat" or of "tree".
type listing struct {
	title, path string
	recursive   bool
}

var allListings = []listing{
	{"One directory", "flat", false},
	{"Directories of ten, recursively", "tree", true},
	{"The same by the glob `*`", "tree/*", false},
	{"The same by the glob `*/part-*`", "tree/*/part-*", false},
}

type listingResult struct {
	Title          string
	Files          int
	Howdah, Hadoop listingCost // Hadoop's is zero if it is not among the peers.
}

// A listingCost is what it took to get from an input path to the splits.
type listingCost struct{ Requests, Wall float64 }

// A lister returns the splits of an input path, and how long it took to find them.
type lister func(ctx context.Context, b *bucket, l listing) ([]string, time.Duration, error)

// measureListings replaces the results of the listings.
func (r *report) measureListings(ctx context.Context, s *session, withHadoop bool) error {
	if err := s.moveTo(ctx, onS3); err != nil {
		return err
	}
	b := s.site.bucket
	files := max(1, listedFiles/int(*shrink))
	if err := b.plant(ctx, files); err != nil {
		return err
	}
	r.Listings = nil
	return tryEach(ctx, allListings, func(l listing) error {
		measured, err := l.measure(ctx, b, files, withHadoop)
		if err != nil {
			return fmt.Errorf("listing %s: %w", l.path, err)
		}
		log.Printf("listing %s: %+v", l.path, measured)
		r.Listings = append(r.Listings, measured)
		return r.writeFiles()
	})
}

// plant stores the files once in "flat" and once in "tree".
func (b *bucket) plant(ctx context.Context, files int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * cores)
	for i := range files {
		for _, dir := range []string{"flat", fmt.Sprintf("tree/%04d", i/filesPerDirectory)} {
			group.Go(func() error {
				key := fmt.Sprintf("%s/part-%05d", dir, i)
				_, err := b.server.Client.PutObject(ctx, &s3.PutObjectInput{Bucket: &b.server.Bucket, Key: &key, Body: strings.NewReader("a line\n")})
				return err
			})
		}
	}
	return group.Wait()
}

func (l listing) measure(ctx context.Context, b *bucket, files int, withHadoop bool) (listingResult, error) {
	list := func(side lister) ([]string, listingCost, error) {
		b.relay.Clear()
		splits, took, err := side(ctx, b, l)
		slices.Sort(splits)
		return splits, listingCost{float64(b.relay.Count()), took.Seconds()}, err
	}
	ours, spent, err := list(listWithHowdah)
	if err == nil && len(ours) != files {
		err = fmt.Errorf("there are %d splits of %d files", len(ours), files)
	}
	measured := listingResult{Title: l.title, Files: files, Howdah: spent}
	if err != nil || !withHadoop {
		return measured, err
	}
	hadoops, spent, err := list(listWithHadoop)
	if err == nil && !slices.Equal(ours, hadoops) {
		err = errors.New("the splits are not Hadoop's")
	}
	measured.Hadoop = spent
	return measured, err
}

func listWithHowdah(ctx context.Context, b *bucket, l listing) ([]string, time.Duration, error) {
	c := conf.New()
	b.relay.Configure(c)
	c.Set(recursiveKey, fmt.Sprint(l.recursive))
	if err := mrinput.AddPaths(c, b.server.Path(l.path)); err != nil {
		return nil, 0, err
	}
	start := time.Now()
	splits, err := mrinput.Text{}.Splits(ctx, c)
	took := time.Since(start)
	var names []string
	for _, split := range splits {
		names = append(names, split.String())
	}
	return names, took, err
}

func listWithHadoop(ctx context.Context, b *bucket, l listing) ([]string, time.Duration, error) {
	own := []string{listingThreads, fmt.Sprint("-D", recursiveKey, "=", l.recursive), b.server.Path(l.path)}
	cmd, err := hadoop.JVM{Flags: localJVM, Extras: s3Extras}.Command(ctx, slices.Concat([]string{"ListSplits"}, s3aTuning, b.relay.Options(), own)...)
	if err != nil {
		return nil, 0, err
	}
	cmd.Stderr = os.Stderr
	text, err := cmd.Output()
	if err != nil {
		return nil, 0, fmt.Errorf("ListSplits: %w", err)
	}
	duration, splits, _ := strings.Cut(string(text), "\n")
	took, err := time.ParseDuration(duration)
	return strings.Fields(splits), took, err
}

func listingTable(results []listingResult) table {
	t := table{{"Listing on S3", "Files", "Howdah's requests", "Hadoop's requests", "Howdah's time", "Hadoop's time"}}
	for _, r := range results {
		var requests, wall string
		if r.Hadoop.Requests > 0 {
			requests, wall = whole(r.Hadoop.Requests), seconds(r.Hadoop.Wall)
		}
		t.add(r.Title, fmt.Sprint(r.Files), whole(r.Howdah.Requests), requests, seconds(r.Howdah.Wall), wall)
	}
	return t
}
