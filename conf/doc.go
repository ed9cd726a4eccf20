// Package conf reads and holds settings as Hadoop's
// org.apache.hadoop.conf.Configuration does: XML resources with final
// properties and XInclude, ${name} references, deprecated key names, typed
// getters, and the generic command-line options.
//
// A program usually calls [Load] for the cluster's site files, then
// [Configuration.ParseGenericOptions] for what the user typed. Hadoop's
// *-default.xml files are not built in, so each getter takes its default.
//
// docs/configuration.md lists the value formats and the differences from Hadoop.
package conf
