package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

// explain turns [fs.ErrExist] into an account of what is in the job's way. What it cannot find
// out it leaves unsaid, since the job is refused either way.
func (d *Dir) explain(ctx context.Context, err error) error {
	if !errors.Is(err, fs.ErrExist) {
		return err
	}
	files, isWhole, hasTemporary := d.survey(ctx)
	occupied := &objectstore.Occupied{Unfinished: hasTemporary && !isWhole}
	switch {
	case occupied.Unfinished:
		occupied.Found = d.describeUnfinished(ctx, files)
	case files != "" && !isWhole:
		occupied.Found = fmt.Sprintf("It holds %s, and no %s", files, layout.Success)
	}
	return occupied
}

// survey counts the visible files, in words. Those are empty if there is none.
func (d *Dir) survey(ctx context.Context) (files string, isWhole, hasTemporary bool) {
	_ = bucket.Together(
		func() (err error) {
			isWhole, err = exists(ctx, d.bucket, d.successKey())
			return err
		},
		func() (err error) {
			hasTemporary, err = d.bucket.HasAny(ctx, d.temporary())
			return err
		},
		func() error {
			files = d.countFiles(ctx)
			return nil
		})
	return files, isWhole, hasTemporary
}

// countFiles looks at only the first pages of a directory that may be huge.
func (d *Dir) countFiles(ctx context.Context) string {
	const maxPages = 5
	files, pages, isAll := 0, 0, false
	for page, err := range d.bucket.Pages(ctx, bucket.Query{Prefix: d.prefix()}) {
		for _, object := range page.Objects {
			if !bucket.IsMarker(object.Key) && !strings.HasPrefix(object.Key, d.temporary()) {
				files++
			}
		}
		if pages, isAll = pages+1, page.IsLast; err != nil || pages == maxPages {
			break
		}
	}
	switch {
	case files == 0:
		return ""
	case isAll:
		return count(files, "file")
	}
	return "at least " + count(files, "file")
}

func (d *Dir) describeUnfinished(ctx context.Context, files string) string {
	var sentences []string
	if c, _ := d.claimant(ctx); c.Job != "" {
		sentences = append(sentences, fmt.Sprintf("That is %s, which began at %s on %s",
			printable(c.Job), c.Began.UTC().Format(time.DateTime+" MST"), printable(c.Host)))
	}
	if files != "" {
		sentences = append(sentences, fmt.Sprintf("It holds %s and no %s, so the output may be incomplete", files, layout.Success))
	}
	if uploads, err := d.bucket.Uploads(ctx, d.prefix()); err == nil {
		sentences = append(sentences, "It has "+count(len(uploads), "open upload"))
	}
	advice := `If the job has ended, remove the directory with "howdah fs -rm -r", which also aborts the job's uploads`
	return strings.Join(append(sentences, advice), ". ")
}

// printable quotes text that someone else has written, unless it is plain.
func printable(text string) string {
	if quoted := fmt.Sprintf("%.100q", text); quoted != `"`+text+`"` || text == "" {
		return quoted
	}
	return text
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
