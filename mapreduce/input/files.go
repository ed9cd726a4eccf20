package input

import (
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// checkFiles gathers the codecs that are unknown, and what check finds wrong with the other files.
func checkFiles(files []filesystem.FileStatus, check func(filesystem.FileStatus, compress.Codec) error) error {
	var problems []error
	for _, file := range files {
		codec, err := codecOf(file.Path)
		if err == nil {
			err = check(file, codec)
		}
		if err != nil {
			problems = append(problems, err)
		}
	}
	if problems != nil {
		return &InvalidInputError{problems}
	}
	return nil
}
