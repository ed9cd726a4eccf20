package decimal

import "github.com/howdah-mr/howdah/io/record"

// FromRecord converts a decimal of Avro, Parquet or ORC, and keeps its scale. It fails only beyond
// [MaxInputDigits].
func FromRecord(d record.Decimal) (BigDecimal, error) {
	if unscaled, ok := d.UnscaledInt64(); ok {
		return ValueOfLong(unscaled).asInput(d.Scale())
	}
	return adopt(d.Unscaled()).asInput(d.Scale())
}

// Record returns d as Avro and Parquet take it, with the same scale.
func (d BigDecimal) Record() record.Decimal {
	if unscaled, ok := d.UnscaledInt64(); ok {
		return record.NewDecimal(unscaled, d.Scale())
	}
	return record.DecimalFromBig(d.unscaled(), d.Scale())
}
