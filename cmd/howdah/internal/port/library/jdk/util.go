package jdk

import (
	"fmt"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

func utilClasses() []library.Class {
	return []library.Class{
		{Java: "java.util.Random", Go: "*java.Random", Kind: library.Pointer, Methods: methods(
			fresh(rows{
				{Java: "new()", Go: "java.NewRandom(rand.Int63())"},
				{Java: "new(long)", Go: "java.NewRandom($1)"},
			}),
			changing(namesakes("setSeed(long) nextInt() nextLong() nextBoolean() nextFloat() nextDouble() nextGaussian()")),
			changing(rows{
				{Java: "nextInt(int)", Go: "$this.NextIntN($1)", Panics: illegalArgument},
				{Java: "nextBytes(byte[])", Go: "$this.NextBytes($1)", Changes: arg1},
			}),
		)},
		{Java: "java.util.UUID", Go: "lang.UUID", Kind: library.Value, Methods: append(pure(rows{
			{Java: "new(long,long)", Go: "(lang.UUID{Most: $1, Least: $2})"},
			{Java: "nameUUIDFromBytes(byte[])", Go: "lang.NameUUID($1)"},
			{Java: "fromString(String)", Go: "lang.ParseUUID($1)", Throws: illegalArgument},
			{Java: "getMostSignificantBits()", Go: "$this.Most"},
			{Java: "getLeastSignificantBits()", Go: "$this.Least"},
			{Java: "toString()", Go: "$this.String()"},
			{Java: "hashCode()", Go: "$this.HashCode()"},
			{Java: "compareTo(UUID)", Go: "$this.CompareTo($1)", Result: library.Int},
			equalsRow(sameValue),
		}), row{Java: "randomUUID()", Go: "lang.RandomUUID()", Changes: outside})},
		bitSetClass(),
		atomicClass("AtomicInteger", primitive{"int", "Int32"}),
		atomicClass("AtomicLong", primitive{"long", "Int64"}),
		atomicClass("AtomicBoolean", primitive{"boolean", "Bool"}),
	}
}

func bitSetClass() library.Class {
	return library.Class{Java: "java.util.BitSet", Go: "*collection.BitSet", Kind: library.Pointer, Methods: methods(
		fresh(rows{
			{Java: "new()", Go: "new(collection.BitSet)"},
			{Java: "new(int)", Go: "lang.ArrayLength(${1:int})\nnew(collection.BitSet)", Panics: "NegativeArraySizeException"},
			{Java: "clone()", Go: "any($this.Clone())"},
		}),
		changing(namesakes("clear() and(BitSet) or(BitSet) xor(BitSet) andNot(BitSet)")),
		giving(library.Int, pure(namesakes("length() cardinality()"))),
		pure(rows{
			{Java: "isEmpty()", Go: "$this.Length() == 0"},
			{Java: "toString()", Go: "$this.String()"},
			{Java: "hashCode()", Go: "$this.HashCode()"},
			{Java: "equals(Object)", Go: "lang.Equals($this, ${1:any})"},
		}),
		panicking("IndexOutOfBoundsException", rows{
			{Java: "get(int)", Go: "$this.Get(${1:int})", Pure: true},
			{Java: "nextSetBit(int)", Go: "$this.Next(${1:int}, true)", Result: library.Int, Pure: true},
			{Java: "nextClearBit(int)", Go: "$this.Next(${1:int}, false)", Result: library.Int, Pure: true},
			{Java: "set(int)", Go: "$this.Set(${1:int}, true)", Changes: this},
			{Java: "set(int,boolean)", Go: "$this.Set(${1:int}, $2)", Changes: this},
			{Java: "clear(int)", Go: "$this.Set(${1:int}, false)", Changes: this},
			{Java: "flip(int)", Go: "$this.Set(${1:int}, !$this.Get(${1:int}))", Changes: this},
		}),
	)}
}

func atomicClass(name string, p primitive) library.Class {
	one, goType := "("+p.java+")", "atomic."+p.goType
	group := rows{
		{Java: "new()", Go: "new(" + goType + ")", Pure: true, Fresh: true},
		{Java: "new" + one, Go: "${_value} := new(" + goType + ")\n${_value}.Store($1)\n${_value}", Pure: true, Fresh: true},
		{Java: "get()", Go: "$this.Load()", Pure: true},
		{Java: "toString()", Go: "lang.ToString($this.Load(), $jdk)", Pure: true},
		{Java: "set" + one, Go: "$this.Store($1)", Changes: this},
		{Java: "getAndSet" + one, Go: "$this.Swap($1)", Changes: this},
		{Java: fmt.Sprintf("compareAndSet(%s,%[1]s)", p.java), Go: "$this.CompareAndSwap($1, $2)", Changes: this},
	}
	if p.java != "boolean" {
		group = append(group, changing(rows{
			{Java: "incrementAndGet()", Go: "$this.Add(1)"},
			{Java: "decrementAndGet()", Go: "$this.Add(-1)"},
			{Java: "addAndGet" + one, Go: "$this.Add($1)"},
			{Java: "getAndIncrement()", Go: "$this.Add(1) - 1", Statement: "$this.Add(1)"},
			{Java: "getAndDecrement()", Go: "$this.Add(-1) + 1", Statement: "$this.Add(-1)"},
			{Java: "getAndAdd" + one, Go: "$this.Add($1) - $1", Statement: "$this.Add($1)"},
		})...)
	}
	return library.Class{Java: "java.util.concurrent.atomic." + name, Go: "*" + goType, Kind: library.Pointer, Methods: group}
}
