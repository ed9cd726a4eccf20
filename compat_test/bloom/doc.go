// Package bloom compares packages bloom and bloommapfile with Hadoop's classes. It has only tests.
package bloom
