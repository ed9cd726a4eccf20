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
// Where Java throws an ArithmeticException, a method returns an error that matches
// [ErrArithmetic] and has Java's message. Text that is no number gives an error in which
// [errors.As] finds a *java.NumberFormatError.
//
// # Limits
//
// Java takes 1e999999999, and then runs out of memory when 1 is added to it. Here a number from
// outside must keep to [MaxInputDigits], and a result to [MaxDigits]. Beyond them, a call returns
// an error that matches [ErrLimit]. Add, Subtract and Multiply return no error, so that they can
// be chained, and panic with it instead. No sum of parsed numbers gets that far, but a product of
// very many can. Their forms with a [MathContext] return the error.
package decimal
