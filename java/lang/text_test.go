package lang_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/java/lang"
)

func TestToStringRefusesATextThatIsNotJavas(t *testing.T) {
	for _, object := range []any{date.TimeZone{}, &writable.SortedMap{}, &writable.TwoDArray[writable.Int, *writable.Int]{}} {
		t.Run(fmt.Sprintf("%T", object), func(t *testing.T) {
			defer func() {
				if message := fmt.Sprint(recover()); !strings.Contains(message, "Java's text") {
					t.Errorf("it ends with %s", message)
				}
			}()
			lang.ToString(object, 17)
		})
	}
}
