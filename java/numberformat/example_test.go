package numberformat_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/decimal"
	"github.com/howdah-mr/howdah/java/numberformat"
)

func ExampleDecimalFormat() {
	money := numberformat.MustDecimalFormat("$#,##0.00;($#)")
	fmt.Println(money.Format(0.125), money.Format(2.675), money.FormatLong(-1234567))
	fmt.Println(money.FormatBigDecimal(decimal.MustParse("2.675")))
	// Output:
	// $0.12 $2.67 ($1,234,567.00)
	// $2.68
}

func ExamplePercentInstance() {
	share := numberformat.PercentInstance()
	share.SetMinimumFractionDigits(1)
	share.SetRoundingMode(decimal.Down)
	fmt.Println(share.Format(2.0 / 3))
	// Output: 66.6%
}

func ExampleDecimalFormat_Parse() {
	n, err := numberformat.Instance().Parse("1,234.5 kg")
	fmt.Println(n.DoubleValue(), n.IntValue(), err)
	_, err = numberformat.Instance().Parse("n/a")
	fmt.Println(err)
	// Output:
	// 1234.5 1234 <nil>
	// ParseException: Unparseable number: "n/a"
}
