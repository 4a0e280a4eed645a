"""One module for each model that we train. These need torch."""
