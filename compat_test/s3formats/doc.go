// Package s3formats holds every format and library to the same result on S3 as on local files,
// which other packages compare with Hadoop. It also counts the requests that they make.
package s3formats
