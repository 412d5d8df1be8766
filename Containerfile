# The server. Games are in the volume /data, or in the database named by KONIGSBERG_DATABASE.
FROM python:3.12-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir '/source[postgres]' \
    && rm -r /source \
    && useradd --system --create-home konigsberg \
    && install -d -o konigsberg /data

USER konigsberg
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 1736
HEALTHCHECK --interval=10s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:1736/health', timeout=5)"]
ENTRYPOINT ["konigsberg", "serve", "--no-browser", "--host", "0.0.0.0", "--port", "1736"]
