// Package decimal is java.math.BigDecimal: exact decimal numbers with Java's scales, rounding,
// text and hash codes.
//
// A [BigDecimal] is an immutable value, so pass and store it as you would an int. Numbers of up
// to 19 digits are parsed, calculated with and appended to text without allocating memory.
//
// # Names
//
// Where Java overloads a method, the name here ends in what the further argument is: Divide,
// DivideMode, DivideScale and DivideContext. A scale or a precision is an int.
//
// # Errors
//
// A method returns an error if it divides, raises to a power, takes a [MathContext] or has Exact in
// its name. That matches [ErrArithmetic], and has the message of Java's ArithmeticException. The other
// methods can be chained. Text that is no number gives an error in which [errors.As] finds a
// *java.NumberFormatError.
//
// # Limits
//
// Java takes 1e999999999, and then runs out of memory when 1 is added to it. Here a number from
// outside must keep to [MaxInputDigits], and a result to [MaxDigits]. Beyond them, a call returns
// an error that matches [ErrLimit], or panics with it if it returns none. No sum of parsed numbers
// gets that far, but a product of very many can.
package decimal
