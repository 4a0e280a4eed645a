en:
  - "what's 15 percent of 80"
  - "two point five times four"
  - "what is the square root of 2"
  - "how many tablespoons are in a quarter cup"
  - "350 Fahrenheit in Celsius"
  - "how do you spell necessary"
