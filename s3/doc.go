// Package s3 adds Amazon S3, and the stores that speak its API, as the schemes s3a and s3.
// It is the counterpart of hadoop-aws. Import it for that effect:
//
//	import _ "github.com/howdah-mr/howdah/s3"
//
// A path such as s3a://bucket/logs then works wherever one is taken. The package reads Hadoop's
// fs.s3a.* settings, and the environment, profiles and roles of Amazon's SDK.
//
// A job's tasks upload their files without completing them, and the driver completes them all
// when the job has succeeded. Nothing is renamed, and _SUCCESS comes last.
//
// The file system differs from what [filesystem.FileSystem] promises in these ways:
//
//   - A file needs no parent, and appears only when it is closed. It cannot be appended to.
//   - Rename copies and then deletes, so it is slow, and others can see it half done.
//   - A file in a task's work directory cannot be read or renamed.
//   - Reading fails if the object is replaced meanwhile.
//
// docs/s3.md has the rest. None of this has run against Amazon's own service.
package s3

import "github.com/howdah-mr/howdah/io/filesystem"

func init() {
	filesystem.Register("s3a", open)
	filesystem.Register("s3", open)
}
