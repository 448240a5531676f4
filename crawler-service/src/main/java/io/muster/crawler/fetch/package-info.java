@NullMarked
package io.muster.crawler.fetch;

import org.jspecify.annotations.NullMarked;
