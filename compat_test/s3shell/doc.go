// Package s3shell compares howdah fs, and the FileSystem of translated code, with Hadoop's on S3.
package s3shell
