package java

import "github.com/howdah-mr/howdah/internal/format/javafmt"

// JDK is a release of Java. Its methods print numbers with the digits of that release.
//
// JDK 8 to 18 all print alike, and often with more digits than later releases: 5.0497541E9 for
// the float that those print as 5.049754E9. From 0.001 up to 10,000,000 there is no difference.
// The zero value stands for the newest release, as the function [FormatDouble] does.
//
// Each package below this one whose answers depend on the release has such a type, so there is one way to
// name it: java.JDK(17).FormatDouble(v), format.JDK(17).String("%s", v), decimal.JDK(17).ValueOfDouble(v).
// For the floats that the framework prints, set howdah.floats.jdk to the same number.
type JDK int

// The releases with long-term support. Any other from 8 on can be written as JDK(16).
const (
	JDK8  JDK = 8
	JDK11 JDK = 11
	JDK17 JDK = 17
	JDK21 JDK = 21
	JDK25 JDK = 25
)

// ParseJDK reads a release as the setting howdah.floats.jdk has it: 17, or a version such as 1.8,
// 1.8.0_392 or 17.0.15. An empty text gives the zero value.
func ParseJDK[S String](s S) (JDK, error) {
	jdk, err := javafmt.ParseJDK(string(s))
	return JDK(jdk), err
}

// FormatDouble is the function [FormatDouble] with the digits of j.
func (j JDK) FormatDouble(v float64) string { return string(j.AppendDouble(make([]byte, 0, 32), v)) }

// AppendDouble is the function [AppendDouble] with the digits of j.
func (j JDK) AppendDouble(dst []byte, v float64) []byte { return javafmt.JDK(j).AppendDouble(dst, v) }

// FormatFloat is the function [FormatFloat] with the digits of j.
func (j JDK) FormatFloat(v float32) string { return string(j.AppendFloat(make([]byte, 0, 32), v)) }

// AppendFloat is the function [AppendFloat] with the digits of j.
func (j JDK) AppendFloat(dst []byte, v float32) []byte { return javafmt.JDK(j).AppendFloat(dst, v) }

// FormatFixed is the function [FormatFixed] with the digits of j, which here are the old ones up to JDK 20.
func (j JDK) FormatFixed(v float64, decimals int) string {
	return string(j.AppendFixed(make([]byte, 0, 32), v, decimals))
}

// AppendFixed is the function [AppendFixed] with the digits of j.
func (j JDK) AppendFixed(dst []byte, v float64, decimals int) []byte {
	if decimals < 0 {
		panic("java.AppendFixed: negative number of decimals")
	}
	return javafmt.JDK(j).AppendFixed(dst, v, decimals)
}
