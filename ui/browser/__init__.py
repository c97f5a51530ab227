"""The only package that touches pyscript, pyodide or js."""
