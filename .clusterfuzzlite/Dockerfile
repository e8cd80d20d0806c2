# The older images have no packages of Highway or toml++.
FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY . $SRC/plumbline
WORKDIR $SRC/plumbline
RUN apt-get update && sed 's/[ #].*//' tools/run/packages/command tools/run/packages/fuzz | \
    xargs apt-get install -y --no-install-recommends
COPY fuzz/build.sh $SRC/build.sh
