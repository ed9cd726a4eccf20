package decimal_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/decimal"
)

func Example() {
	var total decimal.BigDecimal
	for _, field := range []writable.Text{writable.Text("19.90"), writable.Text("0.1"), writable.Text("5")} {
		price, err := decimal.Parse(field)
		if err != nil {
			fmt.Println(err)
			return
		}
		total = total.Add(price)
	}
	mean, err := total.DivideScale(decimal.ValueOfLong(3), 2, decimal.HalfUp)
	fmt.Println(total, mean, err)
	// Output: 25.00 8.33 <nil>
}

func ExampleParse() {
	_, err := decimal.Parse("1.2.3")
	fmt.Println(err)
	_, err = decimal.Parse("1e999999999")
	fmt.Println(err, errors.Is(err, decimal.ErrLimit))
	// Output:
	// NumberFormatException: Character array contains more than one decimal point. (in "1.2.3")
	// BigDecimal is too large: a scale of -999999999 is beyond the limit of 100000 true
}

func ExampleBigDecimal_CompareTo() {
	a, b := decimal.MustParse("2.0"), decimal.MustParse("2.00")
	fmt.Println(a == b, a.CompareTo(b))
	// Output: false 0
}

func ExampleBigDecimal_DivideContext() {
	three := decimal.ValueOfLong(3)
	fmt.Println(decimal.One().DivideContext(three, decimal.Decimal32()))
	_, err := decimal.One().Divide(three)
	fmt.Println(err)
	// Output:
	// 0.3333333 <nil>
	// ArithmeticException: Non-terminating decimal expansion; no exact representable decimal result.
}

func ExampleNewBigDecimalFromDouble() {
	fmt.Println(decimal.NewBigDecimalFromDouble(0.1))
	fmt.Println(decimal.ValueOfDouble(0.1))
	// Output:
	// 0.1000000000000000055511151231257827021181583404541015625 <nil>
	// 0.1 <nil>
}

func ExampleFromRecord() {
	price, err := decimal.FromRecord(record.NewDecimal(1999, 2))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(price.Multiply(decimal.Ten()).Record() == record.NewDecimal(19990, 2))
	// Output: true
}

func ExampleBigDecimal_SetScale() {
	cents := decimal.ValueOfLong(1999)
	fmt.Println(cents.MovePointLeft(2).Multiply(decimal.MustParse("1.19")).SetScale(2, decimal.HalfUp))
	// Output: 23.79
}

func ExampleBigDecimal_MarshalJSON() {
	var prices []decimal.BigDecimal
	if err := json.Unmarshal([]byte(`[19.90, "1e3"]`), &prices); err != nil {
		fmt.Println(err)
	}
	text, err := json.Marshal(prices)
	fmt.Println(string(text), err)
	// Output: [19.90,1E+3] <nil>
}
