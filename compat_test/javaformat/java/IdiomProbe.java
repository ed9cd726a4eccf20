import com.fasterxml.jackson.databind.JsonNode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.ParseException;
import java.text.ParsePosition;
import java.util.Locale;

/** Answers [operation, pattern, text] for the uses of DecimalFormat that the random calls leave out. */
public class IdiomProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws ParseException {
    Locale.setDefault(Locale.US);
    String pattern = question.get(1).asText();
    String text = question.get(2).asText();
    switch (question.get(0).asText()) {
      case "parseAt":
        ParsePosition position = new ParsePosition(2);
        return new DecimalFormat(pattern).parse(text, position) + " " + position.getIndex() + " " + position.getErrorIndex();
      case "printParsed":
        return String.format(pattern, new DecimalFormat().parse(text));
      case "currency":
        return NumberFormat.getCurrencyInstance().format(Double.parseDouble(text));
      case "comma":
        DecimalFormatSymbols symbols = new DecimalFormatSymbols();
        symbols.setDecimalSeparator(',');
        DecimalFormat format = new DecimalFormat();
        format.setDecimalFormatSymbols(symbols);
        return format.format(Double.parseDouble(text));
      default:
        return new DecimalFormat().format(Double.parseDouble(text));
    }
  }
}
