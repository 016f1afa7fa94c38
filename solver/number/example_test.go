package number_test

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/solver/number"
)

func ExampleParse() {
	for _, text := range []string{"3,014,387", "2^64 − 1", "1.500", "9^9^9"} {
		fmt.Println(number.Parse(text))
	}
	// Output:
	// 3014387 <nil>
	// 18446744073709551615 <nil>
	// <nil> "1.500" could mean 1.5 or 1500: write 1500 or 1,500
	// <nil> "9^9^9" is above 10^10000, or has a part that is: use a number up to 10^10000
}

func ExampleParseRange() {
	fmt.Println(number.ParseRange("1e3..2^10"))
	// Output: 1000 1024 <nil>
}

func ExampleGroup() {
	fmt.Println(number.GroupInt(-1234567))
	// Output: -1,234,567
}

func ExampleBrief() {
	fmt.Println(number.Brief(new(big.Int).Lsh(big.NewInt(1), 1000)))
	// Output: 10,715,086…069,376 (302 digits)
}

func ExampleShort() {
	fmt.Println(number.Short(big.NewInt(2_500_000_000_000_000_005)))
	// Output: 25e17+5
}
