// Package process starts programs so that neither they nor their descendants outlive
// this process, even if that is killed and so can do nothing about it.
//
// On Windows a job object sees to that. Unix has no such thing, so there the work is left to
// watchers: small shells that wait for the end of a pipe, whose other end only this process
// holds. A watcher runs a fixed text, and is never shown the program or its arguments.
//
//	Watcher              Kills
//	one for each Tree    the process group that it leads, and that the program joins
//	the sweeper          on Linux, each process that has this one's mark in its environment
//
// The sweeper is for descendants that leave the group, as those of setsid and timeout do.
//
// The watchers are shells, and not copies of this executable, because a combiner may be
// started thousands of times, and a container must find the memory for each watcher.
package process
