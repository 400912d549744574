"""Drawing charts as PNG and SVG. `renderer` loads Pillow only for the first chart."""
