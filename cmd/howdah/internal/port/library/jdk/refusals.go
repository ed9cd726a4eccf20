package jdk

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

const threadAdvice = "Threads are not translated. Do the work in a loop, or write this part with goroutines."

// refusedClasses returns what is not translated, with what to do about it.
func refusedClasses() []library.Class {
	const reflection = "Reflection is not translated. Name the class or the member itself."
	return slices.Concat(
		alike(library.Class{Java: "java.util.concurrent.Executors java.util.concurrent.ExecutorService java.util.concurrent.locks.* java.util.Timer", Refusal: threadAdvice}),
		alike(library.Class{Java: "java.lang.reflect.* java.lang.ClassLoader", Refusal: reflection}),
		alike(library.Class{Java: "java.lang.Process java.lang.ProcessBuilder", Refusal: "Start the program with package os/exec."}),
		alike(library.Class{Java: "java.util.stream.*", Refusal: streamAdvice}),
		alike(library.Class{Java: "java.sql.* javax.sql.*", Refusal: "Use package database/sql.", Blocked: true}),
		alike(library.Class{
			Java:    "java.net.Socket java.net.ServerSocket java.net.HttpURLConnection java.net.URLConnection java.net.http.*",
			Refusal: "Use package net or net/http.", Blocked: true,
		}),
	)
}
