@NullMarked
package io.muster.crawler.pool;

import org.jspecify.annotations.NullMarked;
