@NullMarked
package io.muster.crawler.guard;

import org.jspecify.annotations.NullMarked;
