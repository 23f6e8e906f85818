fn main() { oops }
