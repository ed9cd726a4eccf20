// Package avrobridge lets package parquetdriver use the parts of package avrodriver that users must not see.
// That package sets the functions.
package avrobridge

import "github.com/howdah-mr/howdah/internal/io/avro/schema"

// Definition returns what an *avrodriver.Schema is made of.
var Definition func(s any) *schema.Schema

// Default returns a new object for the default of an *avrodriver.Field, or nil.
var Default func(field any) any

// AppendRow encodes a datum of an *avrodriver.Schema. It takes what parquet-avro takes, such as a string for an enum.
var AppendRow func(dst []byte, s, datum any) ([]byte, error)
