# From the root of the repository: docker build -f docs/hosting/Dockerfile -t bpe-lab .
FROM python:3.12-slim

COPY pyproject.toml requirements.txt README.md LICENSE app.py /src/
COPY bpe /src/bpe
COPY pages /src/pages
COPY data /src/data
COPY .streamlit /src/.streamlit
RUN pip install --no-cache-dir /src && useradd --create-home --uid 1000 lab

USER 1000
WORKDIR /home/lab
# It exits with 1 when a host cannot be reached; the lab works without that file.
RUN bpe-lab fetch || [ $? = 1 ]

EXPOSE 8501
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:8501/' + (os.environ.get('STREAMLIT_SERVER_BASE_URL_PATH', '') + '/_stcore/health').lstrip('/'), timeout=5)"]
CMD ["bpe-lab", "--server.address", "0.0.0.0", "--server.headless", "true"]
