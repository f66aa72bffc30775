"""Reading pictures of text. Nothing here is imported until a file holds a picture."""
