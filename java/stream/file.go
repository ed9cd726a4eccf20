package stream

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/system/links"
	"github.com/howdah-mr/howdah/java/lang"
)

// A File names a local file, with no repeated or trailing separator. The string is Java's getPath.
//
// Java: java.io.File.
type File string

const separator = string(filepath.Separator)

// NewFile is new File(name). Like that, it keeps "." and "..".
func NewFile(name string) File {
	name = filepath.FromSlash(name)
	for strings.Contains(name, separator+separator) {
		name = strings.ReplaceAll(name, separator+separator, separator)
	}
	if len(name) > 1 {
		name = strings.TrimSuffix(name, separator)
	}
	return File(name)
}

// Join is new File(f, child).
func (f File) Join(child string) File { return NewFile(string(f) + separator + child) }

// String is toString.
func (f File) String() string { return string(f) }

// Name is getName.
func (f File) Name() string { return string(f[strings.LastIndex(string(f), separator)+1:]) }

// Parent is getParentFile, with false for null.
func (f File) Parent() (File, bool) {
	last := strings.LastIndex(string(f), separator)
	if last < 0 || len(f) == 1 {
		return "", false
	}
	return f[:max(last, 1)], true
}

// Absolute is getAbsoluteFile. For a file of the distributed cache it gives the place where that really is.
func (f File) Absolute() File {
	name := f.resolved()
	if filepath.IsAbs(name) {
		return File(name)
	}
	return File(lang.Must(os.Getwd())).Join(name)
}

func (f File) resolved() string {
	name, err := links.Resolve(string(f))
	if err != nil {
		lang.Unsupported(err.Error())
	}
	return name
}

// stat returns nil if the file cannot be reached.
func (f File) stat() fs.FileInfo {
	info, _ := os.Stat(f.resolved())
	return info
}

// Exists is exists.
func (f File) Exists() bool { return f.stat() != nil }

// IsFile is isFile.
func (f File) IsFile() bool {
	info := f.stat()
	return info != nil && info.Mode().IsRegular()
}

// IsDirectory is isDirectory.
func (f File) IsDirectory() bool {
	info := f.stat()
	return info != nil && info.IsDir()
}

// Length is length: the size, or 0 if there is no such file.
func (f File) Length() int64 {
	if info := f.stat(); info != nil {
		return info.Size()
	}
	return 0
}

// List is list: the names in a directory, or nil. They are sorted, where Java promises no order.
func (f File) List() []string {
	entries, err := os.ReadDir(f.resolved())
	if err != nil {
		return nil
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// ListFiles is listFiles, in the order of [File.List].
func (f File) ListFiles() []File {
	names := f.List()
	if names == nil {
		return nil
	}
	files := make([]File, len(names))
	for i, name := range names {
		files[i] = f.Join(name)
	}
	return files
}

// Delete is delete: it reports whether it removed a file or an empty directory.
func (f File) Delete() bool { return os.Remove(string(f)) == nil }

// Mkdir is mkdir: it reports whether it made the directory.
func (f File) Mkdir() bool { return os.Mkdir(string(f), 0o777) == nil }

// Mkdirs is mkdirs: it reports whether it made the directory, and its parents if need be.
func (f File) Mkdirs() bool { return !f.Exists() && os.MkdirAll(string(f), 0o777) == nil }

// RenameTo is renameTo.
func (f File) RenameTo(to File) bool { return os.Rename(string(f), string(to)) == nil }

// Open is new FileInputStream(f).
func (f File) Open() (*Input, error) {
	if f.IsDirectory() {
		return nil, f.notFound(syscall.EISDIR)
	}
	file, err := os.Open(f.resolved())
	if err != nil {
		return nil, f.notFound(err)
	}
	return NewInput(file), nil
}

// Create is new FileOutputStream(f, appending).
func (f File) Create(appending bool) (*Output, error) {
	mode := os.O_TRUNC
	if appending {
		mode = os.O_APPEND
	}
	file, err := os.OpenFile(string(f), os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if err != nil {
		return nil, f.notFound(err)
	}
	return NewOutput(file), nil
}

// notFound words a failure to open as Java does: "x (No such file or directory)".
func (f File) notFound(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	first, size := utf8.DecodeRuneInString(err.Error())
	return lang.FileNotFoundException.New(string(f) + " (" + string(unicode.ToUpper(first)) + err.Error()[size:] + ")")
}

// ReadAll is Files.readAllBytes. A missing file is a [NoSuchFileException].
func (f File) ReadAll() ([]byte, error) {
	b, err := os.ReadFile(f.resolved())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, NoSuchFileException.New(string(f))
	}
	return b, err
}

// OpenReader is Files.newBufferedReader. Java throws for malformed bytes at a place that depends on its
// buffers, so for those the reader calls [lang.Unsupported].
func (f File) OpenReader(charset lang.Charset) (*Reader, error) {
	file, err := os.Open(f.resolved())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, NoSuchFileException.New(string(f))
	} else if err != nil {
		return nil, err
	}
	return NewReader(NewInput(file), strictCharset{charset, f}), nil
}

type strictCharset struct {
	lang.Charset
	file File
}

func (c strictCharset) Decode(b []byte) string {
	text, ok := decodeStrictly(c.Charset, b)
	if !ok {
		lang.Unsupported("read " + string(c.file) + ", which has bytes that are malformed in " + c.Name())
	}
	return text
}

func decodeStrictly(charset lang.Charset, b []byte) (string, bool) {
	text := charset.Decode(b)
	return text, !strings.ContainsRune(text, utf8.RuneError) || string(charset.Encode(text)) == string(b)
}

// ReadText is Files.readString. Bytes that are malformed in the charset are a CharacterCodingException.
func (f File) ReadText(charset lang.Charset) (string, error) {
	b, err := f.ReadAll()
	if err != nil {
		return "", err
	}
	text, ok := decodeStrictly(charset, b)
	if !ok {
		return "", errors.New("CharacterCodingException: " + string(f) + " has malformed bytes")
	}
	return text, nil
}

// ReadLines is Files.readAllLines. It fails as [File.ReadText] does.
func (f File) ReadLines(charset lang.Charset) ([]string, error) {
	text, err := f.ReadText(charset)
	lines := []string{}
	for r := NewStringReader(text); err == nil; {
		var (
			line string
			more bool
		)
		if line, more, err = r.ReadLine(); !more {
			break
		}
		lines = append(lines, line)
	}
	return lines, err
}

// NoSuchFileException is what java.nio.file throws for a missing file.
var NoSuchFileException = lang.NewExceptionClass("java.nio.file.NoSuchFileException", lang.IOException)
