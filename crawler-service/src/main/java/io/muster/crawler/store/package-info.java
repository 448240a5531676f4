@NullMarked
package io.muster.crawler.store;

import org.jspecify.annotations.NullMarked;
