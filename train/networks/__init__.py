"""The torch networks that the recipes train and the export converts."""
