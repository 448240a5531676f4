@NullMarked
package io.muster.crawler.dns;

import org.jspecify.annotations.NullMarked;
