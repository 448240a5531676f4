@NullMarked
package io.muster.crawler.calls;

import org.jspecify.annotations.NullMarked;
