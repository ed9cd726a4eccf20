package hadoopio

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"

// bloomFilters returns the rows of the Bloom filters, their keys and their hashes.
func bloomFilters() []class {
	const shape = "${1:int}, ${2:int}, bloom.HashType($3)"
	making := func(java, template string) method {
		return method{Java: java, Go: template, Throws: badArgument, Pure: true, Fresh: true}
	}
	filter := func(javaName, goName string, rows ...method) class {
		combining := func(java, goMethod string) method {
			row := method{Java: java + "(Filter)", Go: "$this." + goMethod + "(${1:own})", Throws: badArgument, Changes: this}
			return choosing(row, func(call library.Call) (string, error) {
				if !call.Args()[0].Type().Equal(call.Receiver().Type()) {
					return "", hole(call, "filters of two classes", "Declare both as "+javaName+".")
				}
				return row.Go, nil
			})
		}
		return class{Java: utilPackage + "bloom." + javaName, Go: "*bloom." + goName, Kind: library.Pointer, Methods: append(append(serialization(), rows...),
			fresh("new()", "new(bloom."+goName+")"),
			method{Java: "add(Key)", Go: "$this.Add(${1:direct})", Throws: badArgument + ",NullPointerException", Changes: this},
			method{Java: "membershipTest(Key)", Go: "$this.MembershipTest(${1:direct})", Throws: badArgument + ",NullPointerException", Pure: true},
			combining("and", "And"),
			combining("or", "Or"),
			pure("toString()", "$this.String()"),
		)}
	}
	return []class{
		filter("BloomFilter", "Filter",
			making("new(int,int,int)", "bloom.New("+shape+")"),
			changing("not()", "$this.Not()"),
			giving(library.Int, pure("getVectorSize()", "$this.VectorSize()")),
		),
		filter("CountingBloomFilter", "CountingFilter",
			making("new(int,int,int)", "bloom.NewCounting("+shape+")"),
			method{Java: "delete(Key)", Go: "$this.Delete(${1:direct})", Throws: badArgument, Changes: this},
			method{Java: "approximateCount(Key)", Go: "$this.ApproximateCount(${1:direct})", Result: library.Int, Throws: badArgument, Pure: true},
		),
		filter("DynamicBloomFilter", "DynamicFilter", making("new(int,int,int,int)", "bloom.NewDynamic("+shape+", ${4:int})")),
		{Java: utilPackage + "hash.Hash", Go: "bloom.HashType", Kind: library.Value, Methods: []method{
			pure("hash(byte[])", "$this.Hash($1, -1)"),
			pure("hash(byte[],int)", "$this.Hash($1, $2)"),
			ranged(pure("hash(byte[],int,int)", "$this.Hash(stream.Range($1, 0, $2), $3)")),
		}},
		{Java: utilPackage + "hash.MurmurHash", Go: "bloom.HashType", Kind: library.Value, Methods: []method{pure("getInstance()", "bloom.MurmurHash")}},
		{Java: utilPackage + "hash.JenkinsHash", Go: "bloom.HashType", Kind: library.Value, Methods: []method{pure("getInstance()", "bloom.JenkinsHash")}},
		{Java: utilPackage + "bloom.Key", Go: "*bloom.Key", Kind: library.Pointer, Direct: true, Methods: []method{
			{Java: "new(byte[])", Go: "bloom.NewKey($1)", Result: library.Direct, Pure: true, Fresh: true, Keeps: arg1},
			{Java: "getBytes()", Go: "$this.Bytes", Pure: true, Aliases: this},
			pure("getWeight()", "$this.Weight"),
		}},
	}
}
