// Canvas stands in for the program that only the app asks for.
package main

func main() {}
