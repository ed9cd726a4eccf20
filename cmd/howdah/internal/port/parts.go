package port

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/avro"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/classes"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/exceptions"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/hadoopio"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/hadoopjob"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/jdk"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library/thirdparty"
)

// parts returns the rows of all the libraries that can be translated.
func parts() []library.Part {
	return []library.Part{
		avro.Part(),
		classes.Part(),
		hadoopio.Part(),
		hadoopjob.Part(),
		exceptions.Part(),
		thirdparty.Part(),
		jdk.Part(),
	}
}
