package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// paths returns the rows of Path, and of what describes and selects files.
func paths() []class {
	parsing := func(java, template string) method {
		return method{Java: java, Go: template, Panics: badArgument, Pure: true}
	}
	return []class{
		{Java: fsPackage + "Path", Go: "filesystem.Path", Kind: library.Value, Methods: []method{
			forNull(0, "hadoop.NewPath(${1:nullable}.Or(\"\"))", parsing("new(String)", "hadoop.NewPath($1)")),
			parsing("new(String,String)", "hadoop.Resolve(hadoop.NewPath($1), hadoop.NewPath($2))"),
			parsing("new(String,Path)", "hadoop.Resolve(hadoop.NewPath($1), $2)"),
			parsing("new(Path,String)", "hadoop.Child($1, $2)"),
			pure("new(Path,Path)", "hadoop.Resolve($1, $2)"),
			choosing(pure("new(URI)", ""), pathOfURI),
			pure("toUri()", "hadoop.URIOf($this)"),
			pure("toString()", "$this.String()"),
			pure("getName()", "$this.Name()"),
			giving(library.CommaOK, pure("getParent()", "hadoop.Parent($this)")),
			parsing("suffix(String)", "hadoop.Suffix($this, $1)"),
			pure("isAbsolute()", `strings.HasPrefix($this.Path(), "/")`),
			pure("hashCode()", "hadoop.URIOf($this).HashCode()"),
			pure("equals(Object)", "hadoop.EqualPaths($this, ${1:any})"),
			giving(library.Int, pure("compareTo(Path)", "hadoop.URIOf($this).CompareTo(hadoop.URIOf($1))")),
			{Java: "getFileSystem(Configuration)", Go: "hadoop.FileSystemOf($ctx, $1, $this)", Throws: ioFailure, Pure: true, Keeps: arg1},
			parsing("makeQualified(FileSystem)", "$1.Qualify($this)"),
			pure("makeQualified(URI,Path)", "hadoop.Qualify($this, $1, $2)"),
		}},
		{Java: fsPackage + "FileStatus", Go: "*filesystem.FileStatus", Kind: library.Pointer, Methods: []method{
			pure("getPath()", "$this.Path"),
			pure("getLen()", "$this.Length"),
			pure("isDirectory()", "$this.IsDir"),
			pure("isDir()", "$this.IsDir"),
			pure("isFile()", "!$this.IsDir"),
			pure("getBlockSize()", "$this.BlockSize"),
			pure("getModificationTime()", "$this.ModTime.UnixMilli()"),
		}},
		{Java: fsPackage + "LocatedFileStatus", Go: "*filesystem.FileStatus", Kind: library.Pointer},
		{Java: fsPackage + "RemoteIterator", Go: "*collection.Iterator[$T1]", Kind: library.Pointer, Methods: []method{
			pure("hasNext()", "$this.HasNext()"),
			{Java: "next()", Go: "$this.Next()", Panics: "NoSuchElementException", Changes: this, Aliases: this},
		}},
		{Java: fsPackage + "ContentSummary", Go: "hadoop.ContentSummary", Kind: library.Value, Methods: []method{
			pure("getLength()", "$this.Length"),
			pure("getFileCount()", "$this.Files"),
			pure("getDirectoryCount()", "$this.Directories"),
		}},
		{
			Java: fsPackage + "PathFilter", Go: "func(filesystem.Path) bool", Kind: library.Func, Extensible: true,
			Methods:   []method{{Java: "accept(Path)", Go: "$this($1)", Calls: this}},
			Overrides: []override{{Java: "accept(Path)", Name: "Accept"}},
		},
	}
}

// pathOfURI lets a Path drop the fragment of its URI, as that of a cache file, only if no use could show it.
func pathOfURI(call library.Call) (string, error) {
	for _, u := range usesOf(call.Node(), call.Member()) {
		if !onlyNamesFile(u.user, call.Member()) {
			return "hadoop.PathOfURI(hadoop.Unadorned($1))", nil
		}
	}
	return "hadoop.PathOfURI($1)", nil
}

func onlyNamesFile(user, scope tree.Node) bool {
	invocation := invocationOf(user)
	if invocation == nil || invocation.Method.Class.HasSource() {
		return false
	}
	switch m := invocation.Method; m.Name {
	case "getName", "getFileSystem", "open", "exists", "isFile", "isDirectory", "file":
		return true
	case "new":
		return m.Class.Simple == "Reader"
	case "toUri":
		next := invocationOf(parentOf(user, scope))
		return next != nil && next.Method.String() == "java.net.URI.getPath()"
	}
	return false
}

// fileSystems returns the rows of FileSystem and FileUtil.
func fileSystems() []class {
	const (
		goType       = "*hadoop.FileSystem"
		wrongFS      = "," + badArgument
		cannotCreate = fileFailure + ",org.apache.hadoop.fs.FileAlreadyExistsException" + wrongFS
	)
	getting := func(java, template string) method {
		return method{Java: java, Go: template, Throws: ioFailure, Pure: true, Keeps: library.Args}
	}
	// The result is new, and the file system itself is as it was.
	file := func(java, template, throws string) method {
		return method{Java: java, Go: template, Throws: throws, Fresh: true, Changes: outside}
	}
	filtered := func(row method) method {
		row.Calls = arg2
		return row
	}
	return []class{
		{Java: fsPackage + "FileSystem", Go: goType, Kind: library.Pointer, Methods: slices.Concat(
			overloads(getting("get(Configuration)", "hadoop.DefaultFileSystem($ctx, $1)"), "newInstance(Configuration)"),
			overloads(getting("get(URI,Configuration)", "hadoop.FileSystemOf($ctx, $2, hadoop.PathOfURI($1))"), "newInstance(URI,Configuration)"),
			overloads(file("open(Path)", "$this.Open($ctx, $1)", fileFailure+wrongFS), "open(Path,int)"),
			overloads(file("create(Path)", "$this.Create($ctx, $1, true)", cannotCreate),
				"create(Path,Progressable)", "create(Path,short)", "create(Path,short,Progressable)"),
			overloads(file("create(Path,boolean)", "$this.Create($ctx, $1, $2)", cannotCreate),
				"create(Path,boolean,int)", "create(Path,boolean,int,Progressable)", "create(Path,boolean,int,short,long)"),
			[]method{
				getting("getLocal(Configuration)", "hadoop.LocalFileSystem($ctx, $1)"),
				{Java: "getConf()", Go: "$this.Configuration()", Pure: true, Aliases: this},
				pure("getUri()", "$this.URI()"),
				pure("getScheme()", "$this.WorkingDirectory().Scheme()"),
				pure("getWorkingDirectory()", "$this.WorkingDirectory()"),
				pure("getHomeDirectory()", "$this.HomeDirectory()"),
				{Java: "makeQualified(Path)", Go: "$this.Qualify($1)", Panics: badArgument, Pure: true},
				file("close()", "$this.Close()", ioFailure),

				file("exists(Path)", "$this.Exists($ctx, $1)", ioFailure+wrongFS),
				file("isFile(Path)", "$this.IsFile($ctx, $1)", ioFailure+wrongFS),
				file("isDirectory(Path)", "$this.IsDirectory($ctx, $1)", ioFailure+wrongFS),
				file("getFileStatus(Path)", "$this.Status($ctx, $1)", fileFailure+wrongFS),
				file("getContentSummary(Path)", "$this.ContentSummary($ctx, $1)", fileFailure+wrongFS),
				file("listStatus(Path)", "$this.List($ctx, nil, $1)", fileFailure+wrongFS),
				file("listStatus(Path[])", "$this.List($ctx, nil, $1...)", fileFailure+wrongFS),
				filtered(file("listStatus(Path,PathFilter)", "$this.List($ctx, $2, $1)", fileFailure+wrongFS)),
				filtered(file("listStatus(Path[],PathFilter)", "$this.List($ctx, $2, $1...)", fileFailure+wrongFS)),
				iterating(file("listLocatedStatus(Path)", "$this.List($ctx, nil, $1)", fileFailure+wrongFS)),
				iterating(file("listStatusIterator(Path)", "$this.List($ctx, nil, $1)", fileFailure+wrongFS)),
				iterating(file("listFiles(Path,boolean)", "$this.ListFiles($ctx, $1, $2)", fileFailure+wrongFS)),
				giving(library.MayBeNil, file("globStatus(Path)", "$this.Glob($ctx, nil, $1)", ioFailure+wrongFS)),
				giving(library.MayBeNil, filtered(file("globStatus(Path,PathFilter)", "$this.Glob($ctx, $2, $1)", ioFailure+wrongFS))),

				file("append(Path)", "$this.Append($ctx, $1)", fileFailure+",UnsupportedOperationException"+wrongFS),
				file("createNewFile(Path)", "$this.CreateNew($ctx, $1)", cannotCreate),
				file("mkdirs(Path)", "$this.Mkdirs($ctx, $1)", cannotCreate),
				file("delete(Path)", "$this.Delete($ctx, $1, true)", ioFailure+wrongFS),
				file("delete(Path,boolean)", "$this.Delete($ctx, $1, $2)", ioFailure+wrongFS),
				file("rename(Path,Path)", "$this.Rename($ctx, $1, $2)", fileFailure+wrongFS),
				file("copyFromLocalFile(Path,Path)", "$this.CopyFromLocal($ctx, $1, $2, false, true)", cannotCreate),
				file("copyFromLocalFile(boolean,Path,Path)", "$this.CopyFromLocal($ctx, $2, $3, $1, true)", cannotCreate),
				file("copyFromLocalFile(boolean,boolean,Path,Path)", "$this.CopyFromLocal($ctx, $3, $4, $1, $2)", cannotCreate),
				file("moveFromLocalFile(Path,Path)", "$this.CopyFromLocal($ctx, $1, $2, true, true)", cannotCreate),
				file("copyToLocalFile(Path,Path)", "$this.CopyToLocal($ctx, $1, $2, false)", cannotCreate),
				file("copyToLocalFile(boolean,Path,Path)", "$this.CopyToLocal($ctx, $2, $3, $1)", cannotCreate),
				file("moveToLocalFile(Path,Path)", "$this.CopyToLocal($ctx, $1, $2, true)", cannotCreate),

				file("deleteOnExit(Path)", "$this.DeleteOnExit($ctx, $1)", ioFailure+wrongFS),
			},
		)},
		{Java: fsPackage + "LocalFileSystem", Go: goType, Kind: library.Pointer},
		{Java: fsPackage + "FileUtil", Methods: []method{
			giving(library.MayBeNil, fresh("stat2Paths(FileStatus[])", "hadoop.PathsOf(${1:nullable})")),
			unused(file("copy(FileSystem,Path,FileSystem,Path,boolean,Configuration)", "$1.Copy($ctx, $2, $3, $4, $5, true)", cannotCreate)),
			unused(file("copy(FileSystem,Path,FileSystem,Path,boolean,boolean,Configuration)", "$1.Copy($ctx, $2, $3, $4, $5, $6)", cannotCreate)),
		}},
	}
}

// openFile returns the rows of FutureIO.awaitFuture(fs.openFile(path).opt(…).build()). The builder and its future are
// a func that opens the file, and the options are only hints.
func openFile() []class {
	const opener = "func() (*stream.Input, error)"
	itself := func(java string) method { return method{Java: java, Go: "$this", Pure: true, Aliases: this} }
	return []class{
		{Java: fsPackage + "FileSystem", Methods: []method{
			{Java: "openFile(Path)", Go: opener + " { return $this.Open($ctx, $1) }", Pure: true, Fresh: true, Keeps: this},
		}},
		{Java: fsPackage + "FutureDataInputStreamBuilder", Go: opener, Kind: library.Value, Methods: []method{
			itself("opt(*)"), itself("optLong(*)"), itself("build()"),
		}},
		{Java: utilPackage + "functional.FutureIO", Methods: []method{
			choosing(method{Java: "awaitFuture(Future)", Throws: fileFailure, Fresh: true, Changes: outside}, func(call library.Call) (string, error) {
				if build, ok := call.Args()[0].(*tree.Call); !ok || build.X == nil || !build.X.Type().Is(fsPackage+"FutureDataInputStreamBuilder") {
					return "", hole(call, "java.util.concurrent.Future", "Do the work at once, or in a goroutine.")
				}
				return "${1:own}()", nil
			}),
		}},
	}
}

// iterating returns a row whose slice becomes a RemoteIterator.
func iterating(row method) method {
	row.Then = "collection.ListOf($value...).Iterator()"
	return row
}
