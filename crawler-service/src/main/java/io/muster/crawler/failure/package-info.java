@NullMarked
package io.muster.crawler.failure;

import org.jspecify.annotations.NullMarked;
