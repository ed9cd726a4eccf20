package hadoopio

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

// files returns the rows of java.io.File and of java.nio.file.
func files() []class {
	local := func(java, template string) method {
		return method{Java: java, Go: template, Fresh: true, Changes: outside}
	}
	failing := func(java, template, then string) method {
		return method{Java: java, Go: template, Then: then, Throws: "IOException,CharacterCodingException,java.nio.file.NoSuchFileException", Fresh: true, Changes: outside}
	}
	return []class{
		{
			Java: "java.io.File", Go: "stream.File", Kind: library.Value,
			Fields: []library.Field{{Java: "separator", Go: `"/"`, Result: library.Untyped}, {Java: "separatorChar", Go: "'/'", Result: library.Untyped}},
			Methods: []method{
				pure("new(String)", "stream.NewFile($1)"),
				pure("new(File,String)", "$1.Join($2)"),
				pure("new(String,String)", "stream.NewFile($1).Join($2)"),
				pure("getPath()", "$this.String()"),
				pure("toString()", "$this.String()"),
				pure("getName()", "$this.Name()"),
				pure("toPath()", "$this"),
				giving(library.CommaOK, pure("getParentFile()", "$this.Parent()")),
				pure("getAbsoluteFile()", "$this.Absolute()"),
				pure("getAbsolutePath()", "$this.Absolute().String()"),
				local("exists()", "$this.Exists()"),
				local("isFile()", "$this.IsFile()"),
				local("isDirectory()", "$this.IsDirectory()"),
				local("length()", "$this.Length()"),
				giving(library.MayBeNil, local("list()", "$this.List()")),
				giving(library.MayBeNil, local("listFiles()", "$this.ListFiles()")),
				local("delete()", "$this.Delete()"),
				local("mkdir()", "$this.Mkdir()"),
				local("mkdirs()", "$this.Mkdirs()"),
				local("renameTo(File)", "$this.RenameTo($1)"),
			},
		},
		{Java: "java.nio.file.Path", Go: "stream.File", Kind: library.Value, Methods: []method{
			pure("toString()", "$this.String()"),
			pure("toFile()", "$this"),
		}},
		{Java: "java.nio.file.Paths", Methods: []method{
			withOneArgument(pure("get(String,String[])", "stream.NewFile($1)")),
		}},
		{Java: "java.nio.file.Files", Methods: []method{
			withOneArgument(local("exists(Path,LinkOption[])", "$1.Exists()")),
			withOneArgument(local("isDirectory(Path,LinkOption[])", "$1.IsDirectory()")),
			failing("readAllBytes(Path)", "$1.ReadAll()", ""),
			failing("newBufferedReader(Path)", "$1.OpenReader(lang.UTF8)", ""),
			failing("newBufferedReader(Path,Charset)", "$1.OpenReader($2)", ""),
			failing("readString(Path)", "$1.ReadText(lang.UTF8)", ""),
			failing("readAllLines(Path)", "$1.ReadLines(lang.UTF8)", "collection.NewList($value...)"),
			failing("readAllLines(Path,Charset)", "$1.ReadLines($2)", "collection.NewList($value...)"),
		}},
	}
}

// withOneArgument returns a row that refuses all but its first argument.
func withOneArgument(row method) method {
	return choosing(row, func(call library.Call) (string, error) {
		if len(call.Args()) > 1 {
			return "", hole(call, call.Method().String()+" with several arguments", "Use Go's packages os and path/filepath.")
		}
		return row.Go, nil
	})
}
