"""Drawing charts as PNG. Only `studio` is imported up front; Pillow loads on the first chart."""
